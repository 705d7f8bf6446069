/** Drives the assembled product from outside: its command line, its shell, and the X server that it draws on. */
@NullMarked
package dev.revolve.harness;

import org.jspecify.annotations.NullMarked;
