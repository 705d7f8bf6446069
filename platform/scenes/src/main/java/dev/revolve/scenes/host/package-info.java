/** Runs a bundle's scene object: its context, its calls and its pictures. */
@NullMarked
package dev.revolve.scenes.host;

import org.jspecify.annotations.NullMarked;
