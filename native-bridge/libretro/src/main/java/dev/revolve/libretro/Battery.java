package dev.revolve.libretro;

import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.storage.SaveException;
import dev.revolve.api.storage.Saves;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.libretro.guest.Libretro;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/** Keeps a game's battery-backed memories in save slots. It writes on a thread of its own, so that no frame waits for the disk. */
final class Battery implements Registration {
    /** How long changes are gathered, by the clock or in game time, whichever passes first. */
    private static final int DELAY_SECONDS = 1;

    private final Saves saves;
    private final Consumer<String> onFailure;
    private final ScheduledExecutorService writer = Threads.executor("revolve-battery");
    private final Map<Libretro.Memory, byte[]> latest = new ConcurrentHashMap<>();
    private final Map<Libretro.Memory, byte[]> unwritten = new ConcurrentHashMap<>();
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private int steps;

    Battery(Saves saves, Consumer<String> onFailure) {
        this.saves = saves;
        this.onFailure = onFailure;
    }

    private static String slotOf(Libretro.Memory kind) {
        return kind == Libretro.Memory.RTC ? "clock" : "battery";
    }

    Map<Libretro.Memory, byte[]> read() {
        for (Libretro.Memory kind : Libretro.Memory.values()) {
            saves.read(slotOf(kind), Integer.MAX_VALUE).ifPresent(saved -> latest.put(kind, saved.bytes()));
        }
        return latest();
    }

    Map<Libretro.Memory, byte[]> latest() {
        return Map.copyOf(latest);
    }

    void change(Libretro.Memory kind, byte[] content) {
        latest.put(kind, content);
        unwritten.put(kind, content);
        if (scheduled.compareAndSet(false, true)) {
            var _ = writer.schedule(
                    () -> {
                        scheduled.set(false);
                        tryFlush();
                    },
                    DELAY_SECONDS,
                    TimeUnit.SECONDS);
        }
    }

    void step() {
        if (++steps % (DELAY_SECONDS * Tick.RATE) == 0 && !unwritten.isEmpty()) {
            writer.execute(this::tryFlush);
        }
    }

    /** What fails is tried again later. */
    void tryFlush() {
        try {
            flush();
        } catch (SaveException e) {
            onFailure.accept(String.valueOf(e.getMessage()));
        }
    }

    synchronized void flush() {
        unwritten.forEach((kind, content) -> {
            // With its size for a version, another game's or another core's save is kept beside this one.
            saves.write(slotOf(kind), State.of(content.length, content));
            unwritten.remove(kind, content);
        });
    }

    @Override
    public void close() {
        writer.shutdown();
        flush();
    }
}
