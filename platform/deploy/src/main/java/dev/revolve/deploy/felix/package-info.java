/** The calls into Felix, with checks, deadlines and errors in plain words. */
@NullMarked
package dev.revolve.deploy.felix;

import org.jspecify.annotations.NullMarked;
