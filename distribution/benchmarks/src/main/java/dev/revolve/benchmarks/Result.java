package dev.revolve.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** One case's figures, where less is better. */
record Result(String name, String unit, Samples ours, Samples peer, String peerName, String note) {
    /** Measurements of one side. */
    record Samples(List<Double> values) {
        Samples() {
            this(new ArrayList<>());
        }

        void add(double value) {
            values.add(value);
        }

        double median() {
            List<Double> sorted = values.stream().sorted().toList();
            return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT, "%.4g (%.4g-%.4g)", median(), Collections.min(values), Collections.max(values));
        }
    }

    double ratio() {
        return peer.median() / ours.median();
    }

    String row() {
        return String.format(
                Locale.ROOT,
                "%-24s %-13s %-29s %-29s %7.2f  %s%s",
                name,
                unit,
                ours,
                peer,
                ratio(),
                peerName,
                note.isEmpty() ? "" : "; " + note);
    }

    Map<String, Object> json() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("case", name);
        json.put("unit", unit);
        json.put("ours", ours.median());
        json.put("peer", peer.median());
        json.put("peer_name", peerName);
        json.put("ratio", ratio());
        json.put("ours_samples", ours.values());
        json.put("peer_samples", peer.values());
        json.put("note", note);
        return json;
    }
}
