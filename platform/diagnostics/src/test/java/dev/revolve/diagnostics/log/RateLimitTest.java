package dev.revolve.diagnostics.log;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private static final long SECOND = 1_000_000_000;

    private final List<Runnable> due = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private long now;
    private final RateLimit limit =
            new RateLimit(100, 10, () -> now, due::add, (bundle, count) -> notes.add(bundle + " " + count));

    private long admitted(String bundle, int tries) {
        return IntStream.range(0, tries).filter(_ -> limit.admit(bundle, 1)).count();
    }

    @Test
    void aFloodGetsItsBurstAndThenItsRateAndOneNoteForEachGap() {
        assertThat(admitted("loud", 1000)).isEqualTo(100);
        assertThat(admitted("quiet", 5)).isEqualTo(5);
        now += SECOND;
        assertThat(due).hasSize(1);
        due.removeFirst().run();
        assertThat(admitted("loud", 1000)).isEqualTo(10);
        due.removeFirst().run();
        assertThat(notes).containsExactly("loud 900", "loud 990");
    }

    @Test
    void aSteadyWriterWithinTheRateLosesNothing() {
        for (int second = 0; second < 1000; second++, now += SECOND) {
            assertThat(admitted("steady", 10)).isEqualTo(10);
        }
        assertThat(due).isEmpty();
    }

    @Test
    void silenceEarnsNoMoreThanTheBurst() {
        assertThat(limit.admit("idle", 60)).isTrue();
        now += 1000 * SECOND;
        assertThat(limit.admit("idle", 60)).isTrue();
        assertThat(limit.admit("idle", 60)).isFalse();
    }
}
