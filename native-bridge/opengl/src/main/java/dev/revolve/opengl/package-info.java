/** The OpenGL 3.3 core back end. */
@NullMarked
package dev.revolve.opengl;

import org.jspecify.annotations.NullMarked;
