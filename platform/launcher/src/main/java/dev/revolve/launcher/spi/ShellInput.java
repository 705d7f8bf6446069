package dev.revolve.launcher.spi;

import java.io.FileDescriptor;

/**
 * What was standard input when the program started. Only the shell reads it: all other code finds that input empty.
 *
 * @param number its descriptor, where the start script has moved it, and otherwise 0
 * @param terminal whether it and standard output are a terminal
 */
public record ShellInput(FileDescriptor descriptor, int number, boolean terminal) {}
