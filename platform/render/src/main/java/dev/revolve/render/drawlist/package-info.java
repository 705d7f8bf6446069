/** Records draw lists, checks them, and culls and sorts their models, all on the thread that draws. */
@NullMarked
package dev.revolve.render.drawlist;

import org.jspecify.annotations.NullMarked;
