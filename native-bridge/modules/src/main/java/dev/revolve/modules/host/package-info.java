/** What a native scene's host functions do. Nothing that comes from the module is trusted. */
@NullMarked
package dev.revolve.modules.host;

import org.jspecify.annotations.NullMarked;
