package dev.revolve.render.assets;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Loading;
import dev.revolve.launcher.support.Threads;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Loads files on as many threads as there are cores, counting the one that waits for them. */
final class Preload implements Loading {
    private final List<Runnable> loads;
    private final AtomicInteger next = new AtomicInteger();
    private final CountDownLatch left;
    private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();

    Preload(List<Runnable> loads) {
        this.loads = loads;
        left = new CountDownLatch(loads.size());
        for (int i = 0;
                i < Math.min(loads.size(), Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
                i++) {
            Threads.start("revolve-preload", this::work);
        }
    }

    private void work() {
        for (int index; (index = next.getAndIncrement()) < loads.size(); ) {
            try {
                // After a failure, which the owner's end also is, the rest are not worth their time.
                if (failure.get() == null) {
                    loads.get(index).run();
                }
            } catch (RuntimeException e) {
                failure.compareAndSet(null, e);
            } finally {
                left.countDown();
            }
        }
    }

    @Override
    public float progress() {
        return loads.isEmpty() ? 1 : 1 - (float) left.getCount() / loads.size();
    }

    @Override
    public void await() {
        work();
        try {
            left.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssetException("the loading was interrupted", e);
        }
        RuntimeException thrown = failure.get();
        if (thrown != null) {
            throw thrown;
        }
    }
}
