/** The life of one instance of a scene, as a state machine with one owner. It knows nothing of graphics or of the stack. */
@NullMarked
package dev.revolve.scenes.lifecycle;

import org.jspecify.annotations.NullMarked;
