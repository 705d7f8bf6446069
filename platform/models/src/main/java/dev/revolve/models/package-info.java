/** Reads glTF and OBJ models. */
@NullMarked
package dev.revolve.models;

import org.jspecify.annotations.NullMarked;
