/** Images through stb, and fonts through FreeType. */
@NullMarked
package dev.revolve.media;

import org.jspecify.annotations.NullMarked;
