/** A scene that draws with its own OpenGL calls. */
@NullMarked
package dev.revolve.direct.java;

import org.jspecify.annotations.NullMarked;
