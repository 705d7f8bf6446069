/** The library service, for Java bundles that wrap native code. */
@NullMarked
package dev.revolve.modules.library;

import org.jspecify.annotations.NullMarked;
