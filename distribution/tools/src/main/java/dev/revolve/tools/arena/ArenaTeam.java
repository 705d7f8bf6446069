package dev.revolve.tools.arena;

/** A bot with its configuration, under a label that no other team of the run has. */
public record ArenaTeam(String label, String id, String config) {}
