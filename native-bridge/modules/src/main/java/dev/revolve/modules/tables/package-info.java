/** Serves a native scene's calls to host tables. Nothing that comes from the module is trusted. */
@NullMarked
package dev.revolve.modules.tables;

import org.jspecify.annotations.NullMarked;
