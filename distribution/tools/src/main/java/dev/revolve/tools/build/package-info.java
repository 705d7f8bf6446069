/** Builds a module's folder into a bundle. A build keeps what it learned, so that the next one is quick. */
@NullMarked
package dev.revolve.tools.build;

import org.jspecify.annotations.NullMarked;
