/** Resources with their CPU copies, and the way from draw lists to passes. The same for every back end. */
@NullMarked
package dev.revolve.render;

import org.jspecify.annotations.NullMarked;
