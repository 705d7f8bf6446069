package dev.revolve.api.arena;

/** What a bot says of itself. It plays teams of {@code leastPods} to {@code mostPods}. */
public record BotInfo(String name, String version, String author, int leastPods, int mostPods) {
    public BotInfo {
        if (leastPods < 1 || leastPods > mostPods || leastPods > World.MAX_PODS) {
            throw new IllegalArgumentException("a bot can't play from " + leastPods + " to " + mostPods
                    + " pods; a team has from 1 to " + World.MAX_PODS);
        }
    }
}
