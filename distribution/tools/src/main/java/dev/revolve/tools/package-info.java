/** The subcommands of {@code revolve}. */
@NullMarked
package dev.revolve.tools;

import org.jspecify.annotations.NullMarked;
