package dev.revolve.scenes.host;

import dev.revolve.launcher.spi.MainThread;
import dev.revolve.scenes.input.Screen;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.ui.UiKit;
import dev.revolve.spi.window.Window;

/** What it takes to put pictures on the screen. */
public record Graphics(MainThread mainThread, Window window, Renderer renderer, UiKit ui, Screen screen) {}
