/** The widgets, their layout and the theme. */
@NullMarked
package dev.revolve.ui;

import org.jspecify.annotations.NullMarked;
