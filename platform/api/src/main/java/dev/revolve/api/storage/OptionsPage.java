package dev.revolve.api.storage;

import java.util.List;

/** A configuration that a bundle describes with Metatype. */
public record OptionsPage(String pid, String title, String description, List<Option> options) {}
