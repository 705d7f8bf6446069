/**
 * The guest halves of native adapters, which call libraries through FFM. They run on a scene's thread or in a child JVM
 * that has only this bundle's jar, so they use nothing but the JDK.
 */
@NullMarked
package dev.revolve.modules.guest;

import org.jspecify.annotations.NullMarked;
