/** Textures, meshes and shaders with their copies in system memory, from which any device can be filled. */
@NullMarked
package dev.revolve.render.resource;

import org.jspecify.annotations.NullMarked;
