/** The shaders, and their translation for each graphics API. */
@NullMarked
package dev.revolve.shaders;

import org.jspecify.annotations.NullMarked;
