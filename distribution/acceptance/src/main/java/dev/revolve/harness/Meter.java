package dev.revolve.harness;

import java.nio.file.Path;

/** A bundle with the shell commands {@code allocated} and {@code cpu}, of the frame loop's threads, and {@code heap}, after a collection. */
public final class Meter {
    private Meter() {}

    public static Path jar(Path folder) {
        return new JavaBundle("meter").source("meter.Meter", """
                import java.lang.management.ManagementFactory;
                @Component(service = Object.class, immediate = true,
                        property = {"osgi.command.scope=test", "osgi.command.function=allocated", "osgi.command.function=cpu", "osgi.command.function=heap"})
                public class Meter {
                    final com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
                    public long allocated() { return sum(threads::getThreadAllocatedBytes); }
                    public long cpu() { return sum(threads::getThreadCpuTime); }
                    long sum(java.util.function.LongUnaryOperator measure) {
                        Thread[] all = new Thread[1000];
                        return Arrays.stream(all, 0, Thread.enumerate(all))
                                .filter(thread -> thread.getName().matches("main|scene .*|revolve-watchdog"))
                                .mapToLong(thread -> measure.applyAsLong(thread.threadId())).sum();
                    }
                    public long heap() {
                        System.gc();
                        var memory = ManagementFactory.getMemoryMXBean();
                        return memory.getHeapMemoryUsage().getUsed();
                    }
                }""").jar(folder);
    }
}
