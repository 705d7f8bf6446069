/** Decides what is on the stage: commands, hand-overs and what follows a fault. It runs on the director's thread. */
@NullMarked
package dev.revolve.scenes.stack;

import org.jspecify.annotations.NullMarked;
