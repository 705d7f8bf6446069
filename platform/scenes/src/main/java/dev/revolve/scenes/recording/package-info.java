/** Recordings, replays and the suspended game. */
@NullMarked
package dev.revolve.scenes.recording;

import org.jspecify.annotations.NullMarked;
