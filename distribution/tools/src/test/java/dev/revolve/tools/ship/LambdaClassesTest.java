package dev.revolve.tools.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LambdaClassesTest {
    /** Each way in which a lambda captures, calls and converts. */
    public static final class Forms implements Supplier<List<Object>> {
        private long total = 5;

        interface Greeter {
            String name();

            default Supplier<String> greeting() {
                return () -> "hello " + name();
            }
        }

        private static double half(double value) {
            return value / 2;
        }

        private long add(long more) {
            return total += more;
        }

        private static Runnable idle() {
            return () -> {};
        }

        @Override
        public List<Object> get() {
            double factor = total / 2.0;
            Function<Integer, Double> unboxedAndWidened = Forms::half;
            IntToLongFunction widened = this::add;
            Consumer<Long> resultDropped = this::add;
            resultDropped.accept(1L);
            IntFunction<Object> boxed = String::valueOf;
            ToLongFunction<List<Integer>> generic = List::getFirst;
            ToIntFunction<List<Character>> letter = list -> list.getFirst();
            Predicate<Optional<Boolean>> flag = Optional::orElseThrow;
            Function<String, StringBuilder> constructor = StringBuilder::new;
            Greeter greeter = () -> "you";
            return List.of(
                    unboxedAndWidened.apply(3),
                    widened.applyAsLong(2),
                    boxed.apply(7),
                    generic.applyAsLong(List.of(9)),
                    letter.applyAsInt(List.of('a')),
                    flag.test(Optional.of(true)),
                    constructor.apply("ab").reverse().toString(),
                    greeter.greeting().get(),
                    DoubleStream.of(2).map(value -> value * factor + total).sum(),
                    idle().equals(idle()));
        }
    }

    @Test
    @SuppressWarnings("unchecked")
    void theClassesDoWhatTheLambdasDid() throws Exception {
        Map<String, byte[]> entries = new HashMap<>();
        for (Class<?> type : LambdaClassesTest.class.getNestMembers()) {
            String entry = type.getName().replace('.', '/') + ".class";
            try (InputStream in = type.getResourceAsStream("/" + entry)) {
                entries.put(entry, in.readAllBytes());
            }
        }

        LambdaClasses.replaceIn(entries, "dev/revolve/");

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {write(entries)}, ClassLoader.getPlatformClassLoader())) {
            Class<?> forms = loader.loadClass(Forms.class.getName());
            assertThat(((Supplier<List<Object>>) forms.getConstructor().newInstance()).get())
                    .isEqualTo(new Forms().get());
            Method idle = forms.getDeclaredMethod("idle");
            idle.setAccessible(true);
            assertThat(idle.invoke(null).getClass().isHidden()).isFalse();
        }
    }

    @TempDir
    Path dir;

    private URL write(Map<String, byte[]> entries) throws IOException {
        Path jar = dir.resolve("forms.jar");
        Jars.store(jar, entries);
        return jar.toUri().toURL();
    }
}
