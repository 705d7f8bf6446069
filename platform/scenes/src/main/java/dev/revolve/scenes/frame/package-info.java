/** The main thread's frames, and what the platform itself draws in them. */
@NullMarked
package dev.revolve.scenes.frame;

import org.jspecify.annotations.NullMarked;
