/** What a home has deployed: the list, and the copies of the jars that it names. */
@NullMarked
package dev.revolve.deploy.inventory;

import org.jspecify.annotations.NullMarked;
