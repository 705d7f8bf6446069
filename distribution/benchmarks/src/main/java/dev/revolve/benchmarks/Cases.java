package dev.revolve.benchmarks;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A group of benchmarks, found by {@link java.util.ServiceLoader}. */
public interface Cases {
    /** By name, in the order to run them. */
    Map<String, Function<Bench, List<Result>>> all();
}
