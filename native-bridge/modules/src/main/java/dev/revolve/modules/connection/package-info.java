/** Starts guests, in children or in this process, and connects their hosts to them. */
@NullMarked
package dev.revolve.modules.connection;

import org.jspecify.annotations.NullMarked;
