/** Shows a file, for revolve view. */
@NullMarked
package dev.revolve.viewer;

import org.jspecify.annotations.NullMarked;
