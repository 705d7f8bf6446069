/** The watched folder. */
@NullMarked
package dev.revolve.deploy.folder;

import org.jspecify.annotations.NullMarked;
