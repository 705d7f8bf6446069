/** Notes whose code runs in the process, and finds from them who ended the last run. */
@NullMarked
package dev.revolve.diagnostics.crash;

import org.jspecify.annotations.NullMarked;
