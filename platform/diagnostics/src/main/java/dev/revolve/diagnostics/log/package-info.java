/** The log file, and how much each bundle may write to it. */
@NullMarked
package dev.revolve.diagnostics.log;

import org.jspecify.annotations.NullMarked;
