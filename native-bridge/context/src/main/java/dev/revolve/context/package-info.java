/** The SDL3 window, and the graphics context that all bundles share. */
@NullMarked
package dev.revolve.context;

import org.jspecify.annotations.NullMarked;
