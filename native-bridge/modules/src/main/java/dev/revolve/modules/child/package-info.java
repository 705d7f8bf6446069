/** The child JVM, which serves one guest. It uses nothing but the JDK. */
@NullMarked
package dev.revolve.modules.child;

import org.jspecify.annotations.NullMarked;
