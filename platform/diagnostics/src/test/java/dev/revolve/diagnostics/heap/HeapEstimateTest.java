package dev.revolve.diagnostics.heap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.revolve.diagnostics.heap.Census.Holding;
import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HeapEstimateTest {
    private record Entity(byte[] own, Object shared) {}

    private static final class NeverInitialised {
        @SuppressWarnings("UnusedVariable")
        static final Object VALUE = fail();

        private static Object fail() {
            throw new AssertionError("initialised");
        }
    }

    private static HeapEstimate.Size sizeOf(Object root) {
        return HeapEstimate.of(List.of(root), new ObjectFields(), Class.class::isInstance);
    }

    @SuppressWarnings("JdkObsolete") // Content uses what it likes.
    static Stream<Supplier<Collection<Object>>> containers() {
        return Stream.of(
                ArrayList::new,
                LinkedList::new,
                ArrayDeque::new,
                HashSet::new,
                LinkedHashSet::new,
                ConcurrentHashMap::newKeySet,
                LinkedBlockingQueue::new,
                () -> Collections.synchronizedList(new LinkedList<>()));
    }

    @ParameterizedTest
    @MethodSource("containers")
    void aLargeContainerIsSampledAndWhatItsElementsShareCountsOnce(Supplier<Collection<Object>> kind) {
        Collection<Object> container = kind.get();
        byte[] shared = new byte[5_000_000];
        IntStream.range(0, 100_000).forEach(_ -> container.add(new Entity(new byte[400], shared)));
        HeapEstimate.Size size = sizeOf(container);
        assertThat(size.whole()).isTrue();
        assertThat(size.bytes()).isCloseTo(5_000_000 + 100_000 * 460, withinPercentage(15));
    }

    @Test
    void containersWithinContainersAndLambdasAreFollowed() {
        Map<Integer, List<long[]>> nested = new TreeMap<>();
        IntStream.range(0, 1000)
                .forEach(key -> nested.put(
                        key, Stream.generate(() -> new long[6]).limit(500).toList()));
        Supplier<Integer> closure = nested::size;
        assertThat(sizeOf(closure).bytes()).isCloseTo(1000 * 500 * 68, withinPercentage(15));
    }

    @Test
    void whatIsSoftOrForeignIsLeftOutAndNoClassIsInitialised() {
        byte[] large = new byte[1_000_000];
        assertThat(sizeOf(new SoftReference<>(large)).bytes()).isLessThan(100);
        assertThat(HeapEstimate.of(List.of(new Entity(large, "")), new ObjectFields(), large::equals)
                        .bytes())
                .isLessThan(100);
        List<Object> statics = new ArrayList<>();
        ObjectFields.forEachStatic(NeverInitialised.class, statics::add);
        assertThat(statics).isEmpty();
    }

    @Test
    void aChainThatIsTooLongSaysSo() {
        Object[] chain = {};
        for (int i = 0; i < 200_000; i++) {
            chain = new Object[] {chain};
        }
        assertThat(sizeOf(chain).whole()).isFalse();
    }

    @Test
    void whoeverGrowsIsBlamedAndNotWhoeverIsLargeOrWasteful() {
        Holding large = new Holding(500, true, 0);
        Holding wasteful = new Holding(1, true, 90_000);
        Map<String, Long> before = Map.of("large", 500L);
        for (Holding leak : List.of(new Holding(190, true, 0), new Holding(4, false, 0), new Holding(0, true, 250))) {
            assertThat(LeakFinder.find(Map.of("large", large, "wasteful", wasteful, "leak", leak), before, 200))
                    .contains("leak");
        }
        assertThat(LeakFinder.find(Map.of("large", large, "leak", new Holding(0, true, 650)), Map.of(), 1200))
                .contains("leak");
        assertThat(LeakFinder.find(Map.of("large", large), before, 200)).isEmpty();
    }
}
