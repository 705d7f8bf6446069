/** The guest half of native bots. It uses nothing but the JDK and the guest SPI. */
@NullMarked
package dev.revolve.bots.guest;

import org.jspecify.annotations.NullMarked;
