/** The settings screen. */
@NullMarked
package dev.revolve.settings;

import org.jspecify.annotations.NullMarked;
