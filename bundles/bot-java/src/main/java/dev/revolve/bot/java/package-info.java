/** A bot for the arena, in Java. */
@NullMarked
package dev.revolve.bot.java;

import org.jspecify.annotations.NullMarked;
