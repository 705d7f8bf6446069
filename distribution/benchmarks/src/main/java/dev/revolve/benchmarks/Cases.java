package dev.revolve.benchmarks;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A group of benchmarks, found by {@link java.util.ServiceLoader}. */
public interface Cases {
    /** By name, in the order to run them. */
    Map<String, Function<Bench, List<Result>>> all();

    /** For cases that give one result, under the name that they are told. */
    static Map<String, Function<Bench, List<Result>>> named(Map<String, BiFunction<Bench, String, Result>> cases) {
        Map<String, Function<Bench, List<Result>>> all = new LinkedHashMap<>();
        cases.forEach((name, each) -> all.put(name, bench -> List.of(each.apply(bench, name))));
        return all;
    }
}
