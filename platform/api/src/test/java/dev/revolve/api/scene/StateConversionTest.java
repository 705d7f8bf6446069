package dev.revolve.api.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A value comes back as it was, or is refused. */
class StateConversionTest {
    record AsLong(long a) {}

    record AsInt(int a) {}

    record AsFloat(float a) {}

    record AsDouble(double a) {}

    record Sets(Map<String, TreeSet<Integer>> sets) {}

    private static final Comparator<Integer> ODD_FIRST =
            Comparator.<Integer, Boolean>comparing(n -> n % 2 == 0).thenComparing(n -> n);

    private static void assertRefused(Record saved, Record defaults, String... words) {
        State state = State.of(saved);
        assertThatThrownBy(() -> state.read(defaults))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(words);
    }

    private static <C extends Collection<Integer>> C filled(C container) {
        container.addAll(List.of(2, 3, 1, 4));
        return container;
    }

    @Test
    void aNumberThatItsNewTypeCanNotHoldIsRefused() {
        for (Record saved : List.of(
                new AsLong(16_777_217),
                new AsDouble(1e300),
                new AsDouble(0.1),
                new AsDouble(1e-300),
                new AsLong(Long.MAX_VALUE))) {
            assertRefused(saved, new AsFloat(0), "'a'", "does not fit float");
        }
        for (long whole : List.of((1L << 53) + 1, Long.MAX_VALUE, Long.MIN_VALUE + 1)) {
            assertRefused(new AsLong(whole), new AsDouble(0), "'a'", "does not fit double");
        }
        for (double real : List.of(0x1p63, -0x1p64, 0.5, Double.NaN, Double.POSITIVE_INFINITY)) {
            assertRefused(new AsDouble(real), new AsLong(0), "'a'", "does not fit long");
        }
    }

    @Test
    void aNumberIsConvertedJustWhenArithmeticSaysThatItIsTheSame() {
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            long whole = random.nextLong() >> random.nextInt(64) << random.nextInt(64);
            double real = Math.scalb((double) whole, random.nextInt(-3, 3));
            assertConverts(new AsLong(whole), new BigDecimal(whole));
            assertConverts(new AsDouble(real), new BigDecimal(real));
        }
        assertThat(State.of(new AsDouble(Double.NaN)).read(new AsFloat(0)).a()).isNaN();
        assertThat(State.of(new AsDouble(Double.NEGATIVE_INFINITY))
                        .read(new AsFloat(0))
                        .a())
                .isEqualTo(Float.NEGATIVE_INFINITY);
    }

    private static void assertConverts(Record saved, BigDecimal exact) {
        Map.<Record, BigDecimal>of(
                        new AsLong(exact.longValue()),
                        new BigDecimal(exact.longValue()),
                        new AsInt(exact.intValue()),
                        new BigDecimal(exact.intValue()),
                        new AsFloat(exact.floatValue()),
                        new BigDecimal((double) exact.floatValue()),
                        new AsDouble(exact.doubleValue()),
                        new BigDecimal(exact.doubleValue()))
                .forEach((nearest, value) -> {
                    if (value.compareTo(exact) == 0) {
                        assertThat(State.of(saved).read(nearest)).isEqualTo(nearest);
                    } else {
                        assertRefused(saved, nearest, "does not fit");
                    }
                });
    }

    @Test
    void aRefusalGivesThePath() {
        record Wide(long[] counts) {}
        record Narrow(List<Integer> counts) {}
        record Before(Map<String, List<Wide>> bags) {}
        record After(Map<String, List<Narrow>> bags) {}
        assertRefused(
                new Before(Map.of("ann", List.of(new Wide(new long[] {1}), new Wide(new long[] {1, 2, 1L << 40})))),
                new After(null),
                "'bags[ann][1].counts[2]'",
                "1099511627776");
    }

    @Test
    void aNestedSortedContainerKeepsAnOrderOfTheJdk() {
        record Nested(List<Set<Integer>> sets, List<Queue<Integer>> queues, List<Map<String, Integer>> maps) {}
        Map<String, Integer> names = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        names.put("Ann", 1);
        Nested read = State.of(new Nested(
                        List.of(filled(new TreeSet<>(Comparator.reverseOrder())), filled(new TreeSet<>())),
                        List.of(filled(new PriorityQueue<>(Comparator.reverseOrder()))),
                        List.of(names)))
                .read(new Nested(null, null, null));
        read.sets().forEach(set -> set.addAll(List.of(0, 9)));
        read.queues().getFirst().add(9);
        assertThat(read.sets().getFirst()).containsExactly(9, 4, 3, 2, 1, 0);
        assertThat(read.sets().getLast()).containsExactly(0, 1, 2, 3, 4, 9);
        assertThat(Stream.generate(read.queues().getFirst()::remove).limit(5)).containsExactly(9, 4, 3, 2, 1);
        assertThat(read.maps().getFirst().get("ANN")).isEqualTo(1);
    }

    @Test
    void anyOtherNestedOrderComesFromAnExampleOrIsRefused() {
        Sets saved = new Sets(Map.of("k", filled(new TreeSet<>(ODD_FIRST))));
        assertThat(State.of(saved)
                        .read(new Sets(Map.of("any", new TreeSet<>(ODD_FIRST))))
                        .sets())
                .hasEntrySatisfying("k", set -> assertThat(set).containsExactly(1, 3, 2, 4));
        assertRefused(saved, new Sets(Map.of()), "'sets[k]'", "comparator of its own");
        assertRefused(saved, new Sets(Map.of("k", new TreeSet<>())), "'sets[k]'", "another order");
    }

    @Test
    void aQueueThatIsNoLongerSortedHasItsElementsAsTheyWouldHaveLeft() {
        record Heap(Queue<Integer> open) {}
        record Listed(List<Integer> open) {}
        assertThat(State.of(new Heap(filled(new PriorityQueue<>(ODD_FIRST))))
                        .read(new Listed(null))
                        .open())
                .containsExactly(1, 3, 2, 4);
    }

    @Test
    void elementsAreNeverMerged() {
        record Listed(List<Integer> items) {}
        record Unique(Set<Integer> items) {}
        assertRefused(new Listed(List.of(1, 2, 1)), new Unique(null), "'items'", "3 elements", "only 2");
    }

    @Test
    void halfOfASurrogatePairComesBack() {
        record Name(String text) {}
        Name cut = new Name("🙂".substring(0, 1));
        assertThat(State.of(cut).read(new Name(""))).isEqualTo(cut);
    }

    @Test
    void theLimitCountsTheDataAlone() {
        record Ints(int[] cells) {}
        record Raw(byte[] cells) {}
        int[] cells = new int[State.MAX_BYTES / Integer.BYTES];
        cells[cells.length - 1] = -7;
        assertThat(Arrays.mismatch(
                        State.of(1, State.of(new Ints(cells)).bytes())
                                .read(new Ints(null))
                                .cells(),
                        cells))
                .isEqualTo(-1);
        assertThat(State.of(new Raw(new byte[State.MAX_BYTES]))
                        .read(new Raw(null))
                        .cells()
                        .length)
                .isEqualTo(State.MAX_BYTES);
        assertThatThrownBy(() -> State.of(new Ints(new int[cells.length + 1])))
                .hasMessageContainingAll("64 MiB", "'cells'");
        assertThatThrownBy(() -> State.of(1, new byte[State.MAX_BYTES + 1])).hasMessageContaining("64 MiB");
    }

    @Test
    void theNamesOfFieldsTakeRoomOnlyOnce() {
        record Particle(float horizontalPosition, float verticalPosition) {}
        record Cloud(List<Particle> particles) {}
        assertThat(State.of(new Cloud(Collections.nCopies(1000, new Particle(1, 2))))
                        .bytes()
                        .length)
                .isLessThan(2 * 8 * 1000);
    }

    @Test
    void arraysOfEveryPrimitiveComeBack() {
        record All(boolean[] a, char[] b, short[] c, long[] d, float[] e, double[] f) {}
        All saved = new All(
                new boolean[] {true, false},
                new char[] {'ё'},
                new short[] {-2},
                new long[] {Long.MIN_VALUE},
                new float[] {0.1f},
                new double[] {0.1});
        assertThat(State.of(saved).read(new All(null, null, null, null, null, null)))
                .usingRecursiveComparison()
                .isEqualTo(saved);
    }

    @Test
    void whatTheFirstReleaseWroteIsRead() {
        record Saved(
                boolean flag,
                char letter,
                long large,
                float part,
                double exact,
                StateTest.Mood mood,
                Integer absent,
                byte[] raw,
                int[][] grid,
                List<StateTest.Item> items,
                Map<String, TreeSet<Integer>> sets,
                StateTest.Phase phase) {}
        record Narrower(float exact) {}
        State state = State.of(
                1,
                Base64.getDecoder()
                        .decode(
                                "CAAAAAwABGZsYWcBAQAGbGV0dGVyAgAAAAAAAARRAAVsYXJnZQKAAAAAAAAAAAAEcGFydAM/uZmZoAAAAAAFZXhhY3QDP7mZmZmZ"
                                        + "mZoABG1vb2QEAAAABFdJTEQABmFic2VudAAAA3JhdwUAAAACAQIABGdyaWQGAAAAAgYAAAABAgAAAAAAAAABBgAAAAICAAAAAAAA"
                                        + "AAICAAAAAAAAAAMABWl0ZW1zBgAAAAEIAAAAAgAEbmFtZQQAAAAEWm/DqwAFY291bnQCAAAAAAAAAAkABHNldHMHAAAAAQQAAAAB"
                                        + "awYAAAACAgAAAAAAAAABAgAAAAAAAAACAAVwaGFzZQgAAAABAAEjBAAAAAVUaXRsZQ=="));
        assertThat(state.read(new Saved(false, ' ', 0, 0, 0, null, 5, null, null, null, null, null)))
                .usingRecursiveComparison()
                .isEqualTo(new Saved(
                        true,
                        'ё',
                        Long.MIN_VALUE,
                        0.1f,
                        0.1,
                        StateTest.Mood.WILD,
                        null,
                        new byte[] {1, 2},
                        new int[][] {{1}, {2, 3}},
                        List.of(new StateTest.Item("Zoë", 9)),
                        Map.of("k", new TreeSet<>(Set.of(1, 2))),
                        new StateTest.Title()));
        assertThatThrownBy(() -> state.read(new Narrower(0))).hasMessageContainingAll("'exact'", "'0.1'");

        State reversed = State.of(
                1,
                Base64.getDecoder().decode("CAAAAAEABHNldHMHAAAAAQQAAAABawYAAAADAgAAAAAAAAADAgAAAAAAAAACAgAAAAAAAAAB"));
        assertThat(reversed.read(new Sets(Map.of("", new TreeSet<>(Comparator.reverseOrder()))))
                        .sets())
                .hasEntrySatisfying("k", set -> assertThat(set).containsExactly(3, 2, 1));
        assertThatThrownBy(() -> reversed.read(new Sets(null))).hasMessageContainingAll("'sets[k]'", "another order");
    }
}
