/** Turns checked draw lists into the passes and batches of a frame, on the main thread. */
@NullMarked
package dev.revolve.render.plan;

import org.jspecify.annotations.NullMarked;
