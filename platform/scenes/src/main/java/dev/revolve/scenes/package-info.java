/**
 * The scene manager. Three kinds of thread share its work: the main thread runs the {@code FrameLoop}, each scene has a
 * {@code SceneThread}, and the {@code Director}'s thread makes every change to the stack, one after another.
 */
@NullMarked
package dev.revolve.scenes;

import org.jspecify.annotations.NullMarked;
