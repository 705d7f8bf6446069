/** Fonts, shaping and line breaking. It knows nothing of pixels or devices. */
@NullMarked
package dev.revolve.render.text;

import org.jspecify.annotations.NullMarked;
