/** What went wrong, for the terminal, the log file and the next start. */
@NullMarked
package dev.revolve.diagnostics;

import org.jspecify.annotations.NullMarked;
