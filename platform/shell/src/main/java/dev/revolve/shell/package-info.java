/** The {@code rv} commands, and Gogo on a terminal, a pipe or a script. */
@NullMarked
package dev.revolve.shell;

import org.jspecify.annotations.NullMarked;
