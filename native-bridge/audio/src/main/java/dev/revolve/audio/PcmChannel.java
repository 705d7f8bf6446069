package dev.revolve.audio;

import dev.revolve.api.audio.Bus;
import dev.revolve.api.audio.PcmStream;
import java.util.Objects;

/** A voice that a module feeds. */
final class PcmChannel extends Channel implements PcmStream {
    private static final float MOST_SECONDS = 10;

    private final PcmQueue queue;

    PcmChannel(Mixer mixer, PcmQueue queue, Object owner) {
        super(mixer, queue, Bus.EFFECTS, owner, false);
        this.queue = queue;
    }

    @Override
    boolean isOpenEnded() {
        return true;
    }

    @Override
    public void write(short[] written, int count) {
        Objects.checkFromIndexSize(0, count, written.length);
        synchronized (mixer) {
            if (queuedSeconds() + (float) count / queue.channels() / queue.rate() > MOST_SECONDS) {
                throw new IllegalStateException(
                        "more than the limit of ten seconds of sound would be queued; write as it is played");
            }
            if (!ended) {
                queue.write(written, count);
                mixer.feed(this);
            }
        }
    }

    @Override
    public float queuedSeconds() {
        synchronized (mixer) {
            return ended ? 0 : (float) (queue.frames() + framesAhead()) / queue.rate();
        }
    }
}
