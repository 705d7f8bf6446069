/** Deploys from OSGi repositories, and follows them. */
@NullMarked
package dev.revolve.repositories;

import org.jspecify.annotations.NullMarked;
