/** The guest half of native scenes. It uses nothing but the JDK. */
@NullMarked
package dev.revolve.modules.scene.guest;

import org.jspecify.annotations.NullMarked;
