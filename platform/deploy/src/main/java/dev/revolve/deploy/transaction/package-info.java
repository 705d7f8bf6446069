/** The one transaction by which bundles change, and the ways in which it can install them. */
@NullMarked
package dev.revolve.deploy.transaction;

import org.jspecify.annotations.NullMarked;
