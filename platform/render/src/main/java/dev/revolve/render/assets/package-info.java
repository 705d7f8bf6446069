/** The assets of one scene or bundle: loading, reloading, limits and freeing. */
@NullMarked
package dev.revolve.render.assets;

import org.jspecify.annotations.NullMarked;
