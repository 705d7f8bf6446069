package dev.revolve.api.storage;

import java.time.Instant;
import java.util.List;

/**
 * A copy of all of a bundle's saves, which the platform made when its version changed or when saves were restored.
 *
 * @param number what {@link Saves#restore} knows it by
 * @param version the version of the bundle that had written them
 * @param reason why they were kept, in words for a person
 * @param slots the names of the slots that hold something, in order
 */
public record KeptSaves(int number, Instant time, String version, String reason, List<String> slots) {}
