package dev.revolve.tools.arena;

import dev.revolve.launcher.support.Threads;
import java.io.Console;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;

/** Every team meets every other, on all cores. Each match has its own seed, so the order of play changes nothing. */
public record Tournament(ArenaOffice office, List<ArenaTeam> teams, Map<String, String> terms, long seed) {
    private static final int BAR_WIDTH = 30;
    private static final int POINTS_FOR_A_WIN = 3;

    private static final class Standing {
        final String label;
        int won;
        int drawn;
        int lost;
        int forfeited;
        int scored;
        int conceded;

        Standing(String label) {
            this.label = label;
        }

        void count(ArenaResult result, int side) {
            boolean out = !result.forfeit(side).isEmpty();
            if (result.won(side)) {
                won++;
            } else if (out || result.won(1 - side)) {
                lost++;
            } else {
                drawn++;
            }
            forfeited += out ? 1 : 0;
            scored += result.goals(side);
            conceded += result.goals(1 - side);
        }

        int points() {
            return POINTS_FOR_A_WIN * won + drawn;
        }
    }

    public void play(int rounds) {
        List<List<ArenaTeam>> pairs = new ArrayList<>();
        for (int i = 0; i < teams.size(); i++) {
            for (ArenaTeam other : teams.subList(i + 1, teams.size())) {
                pairs.add(List.of(teams.get(i), other));
                office.check(pairs.getLast(), terms);
            }
        }
        int total = rounds * pairs.size();
        int cores = Runtime.getRuntime().availableProcessors();
        System.out.println("Seed " + seed + ": " + total + " matches, " + Math.min(cores, total) + " at a time");
        ExecutorService pool =
                Executors.newFixedThreadPool(cores, Thread.ofPlatform().daemon().factory());
        try {
            List<Future<ArenaResult>> matches = new ArrayList<>();
            for (int i = 0; i < total; i++) {
                List<ArenaTeam> pair = pairs.get(i % pairs.size());
                List<ArenaTeam> sides = i / pairs.size() % 2 == 0 ? pair : pair.reversed();
                long matchSeed = seed + i;
                matches.add(pool.submit(() -> office.play(sides, terms, matchSeed)));
            }
            List<ArenaResult> results = new ArrayList<>();
            for (Future<ArenaResult> match : matches) {
                showProgress(results.size(), total);
                results.add(Threads.await(match));
            }
            showProgress(total, total);
            printForfeits(results);
            printTable(results);
        } finally {
            pool.shutdownNow();
        }
    }

    /** On a terminal the bar is redrawn in place; elsewhere it takes a line for each quarter. */
    private static void showProgress(int done, int total) {
        int filled = (int) ((long) BAR_WIDTH * done / total);
        String bar = "[" + "#".repeat(filled) + " ".repeat(BAR_WIDTH - filled) + "] " + done + "/" + total;
        if (Optional.ofNullable(System.console()).filter(Console::isTerminal).isPresent()) {
            System.out.print("\r" + bar + (done == total ? "\n" : ""));
            System.out.flush();
        } else if (done > 0 && 4L * done / total > 4L * (done - 1) / total) {
            System.out.println(bar);
        }
    }

    /** The first of each team's, with what it takes to see it again. */
    private static void printForfeits(List<ArenaResult> results) {
        Set<String> told = new HashSet<>();
        for (ArenaResult result : results) {
            for (int side = 0; side < 2; side++) {
                if (!result.forfeit(side).isEmpty() && told.add(result.label(side))) {
                    System.out.println(result.label(side) + " has forfeited in " + result.label(0) + " against "
                            + result.label(1) + ", seed " + result.seed() + ": " + result.forfeit(side) + ".");
                }
            }
        }
    }

    private void printTable(List<ArenaResult> results) {
        Map<String, Standing> standings = new LinkedHashMap<>();
        for (ArenaResult result : results) {
            for (int side = 0; side < 2; side++) {
                standings.computeIfAbsent(result.label(side), Standing::new).count(result, side);
            }
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of("Bot", "Played", "Won", "Drawn", "Lost", "Forfeited", "Goals", "Points"));
        standings.values().stream()
                .sorted(Comparator.comparingInt(Standing::points)
                        .thenComparingInt(each -> each.scored - each.conceded)
                        .thenComparingInt(each -> each.scored)
                        .reversed())
                .map(each -> Stream.<Object>of(
                                each.label,
                                each.won + each.drawn + each.lost,
                                each.won,
                                each.drawn,
                                each.lost,
                                each.forfeited,
                                each.scored + ":" + each.conceded,
                                each.points())
                        .map(String::valueOf)
                        .toList())
                .forEach(rows::add);
        Columns.print(rows);
    }
}
