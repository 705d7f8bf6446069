package dev.revolve.deploy;

import org.jspecify.annotations.Nullable;

/** What a transaction does to one bundle of the list: adds it, or replaces it. */
record Change(@Nullable Deployed before, Deployed after) {}
