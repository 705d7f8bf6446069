/** The host halves of native adapters, and the ways to their guests. */
@NullMarked
package dev.revolve.modules;

import org.jspecify.annotations.NullMarked;
