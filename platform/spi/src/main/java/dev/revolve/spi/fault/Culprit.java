package dev.revolve.spi.fault;

/**
 * A bundle in whose code the last run ended.
 *
 * @param bundleId its id in that run, which tells two versions of it apart
 */
public record Culprit(Fault fault, long bundleId) {}
