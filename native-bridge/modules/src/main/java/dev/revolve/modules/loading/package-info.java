/** Copies libraries to where they can be loaded, and keeps track of what has been. */
@NullMarked
package dev.revolve.modules.loading;

import org.jspecify.annotations.NullMarked;
