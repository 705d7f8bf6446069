package dev.revolve.abi.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.revolve.api.hosttable.HostTable;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TableDescriptionTest {
    @HostTable(name = "acme.good", version = 2)
    public interface Good {
        record Pair(byte small, long wide) {}

        void zebra();

        Pair[] apple(String text, Pair pair, boolean flag, double number);

        static void notInTheTable() {}

        default short mango(float[] values) {
            return 0;
        }
    }

    public interface Plain {}

    @HostTable(name = "Acme Credits")
    public interface BadName {}

    @HostTable(name = "acme.bad")
    public interface Overloaded {
        void add(int one);

        void add(long one);
    }

    @HostTable(name = "acme.bad")
    public interface Listing {
        List<String> names();
    }

    @HostTable(name = "acme.bad")
    public interface Unsized {
        record Player(String name) {}

        Player player();
    }

    @HostTable(name = "acme.bad")
    public interface Endless {
        record Node(int value, Node next) {}

        Node first();
    }

    @HostTable(name = "acme.bad")
    public interface Derived extends Good {}

    @Test
    void theFunctionsAreInTheOrderOfTheSource() {
        assertThat(TableDescription.of(Good.class).signature())
                .isEqualTo("acme.good 2 zebra()v apple(t,s16,i,d)a16 mango(a4)s2");
    }

    @Test
    void whatHasNoFormInCIsRefusedByName() {
        Map.of(
                        Plain.class,
                        "lacks @HostTable",
                        String.class,
                        "no public interface",
                        BadName.class,
                        "'Acme Credits'",
                        Overloaded.class,
                        "two methods called add",
                        Listing.class,
                        "names has the type List",
                        Unsized.class,
                        "Player.name needs a @Length",
                        Endless.class,
                        "Node holds itself",
                        Derived.class,
                        "extends another")
                .forEach((type, problem) ->
                        assertThatThrownBy(() -> TableDescription.of(type)).hasMessageContaining(problem));
    }
}
