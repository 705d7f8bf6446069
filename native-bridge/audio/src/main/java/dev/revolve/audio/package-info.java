/** Sound and music, on OpenAL Soft. */
@NullMarked
package dev.revolve.audio;

import org.jspecify.annotations.NullMarked;
