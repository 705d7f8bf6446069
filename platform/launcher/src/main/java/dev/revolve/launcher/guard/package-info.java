/** Rewrites the classes of content as they load, so that they can't end the process and their loops can be ended. */
@NullMarked
package dev.revolve.launcher.guard;

import org.jspecify.annotations.NullMarked;
