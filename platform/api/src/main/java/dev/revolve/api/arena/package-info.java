/**
 * The arena's players, which are plug-ins. A bot implements {@link dev.revolve.api.arena.Bot}; a game that fields bots
 * uses {@link dev.revolve.api.arena.Bots}.
 *
 * <p>The origin is the centre of the pitch and y points down. A bot always plays towards +x. Times are in seconds.
 */
@Export
@Version("1.0.0")
@NullMarked
package dev.revolve.api.arena;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
