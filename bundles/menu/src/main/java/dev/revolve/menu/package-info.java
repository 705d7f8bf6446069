/** The menu. */
@NullMarked
package dev.revolve.menu;

import org.jspecify.annotations.NullMarked;
