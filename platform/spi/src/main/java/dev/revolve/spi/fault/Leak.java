package dev.revolve.spi.fault;

/**
 * Something that an old version of a bundle still holds.
 *
 * @param kind "class loader", "thread", "library" or "resources"
 */
public record Leak(String kind, String bundle, String detail) {}
