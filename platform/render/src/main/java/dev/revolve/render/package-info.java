/** The renderer's services, and the choice of device. The same for every back end. */
@NullMarked
package dev.revolve.render;

import org.jspecify.annotations.NullMarked;
