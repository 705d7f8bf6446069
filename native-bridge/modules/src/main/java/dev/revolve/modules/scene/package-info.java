/** The host half of native scenes. */
@NullMarked
package dev.revolve.modules.scene;

import org.jspecify.annotations.NullMarked;
