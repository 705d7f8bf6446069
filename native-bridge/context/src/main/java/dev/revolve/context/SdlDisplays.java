package dev.revolve.context;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.sdl.SDLVideo.*;

import dev.revolve.api.display.DisplayException;
import dev.revolve.api.display.Monitor;
import dev.revolve.api.display.VideoMode;
import dev.revolve.launcher.spi.Size;
import dev.revolve.spi.support.Choices;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.sdl.SDLStdinc;
import org.lwjgl.sdl.SDL_DisplayMode;

/** The monitors and their video modes, as SDL has them. */
final class SdlDisplays {
    private SdlDisplays() {}

    static int[] ids() {
        IntBuffer found = SDL_GetDisplays();
        if (found == null) {
            return new int[0];
        }
        int[] ids = new int[found.limit()];
        found.get(0, ids);
        SDLStdinc.SDL_free(found);
        return ids;
    }

    /** Monitors of one make get numbers. */
    static List<String> names() {
        List<String> makes = Arrays.stream(ids())
                .mapToObj(id -> requireNonNullElse(SDL_GetDisplayName(id), "Monitor"))
                .toList();
        return IntStream.range(0, makes.size())
                .mapToObj(i -> makes.get(i) + (Collections.frequency(makes, makes.get(i)) > 1 ? " #" + (i + 1) : ""))
                .toList();
    }

    static String nameOf(int id) {
        int index = Arrays.stream(ids()).boxed().toList().indexOf(id);
        return index < 0 ? "" : names().get(index);
    }

    static int find(String wanted) {
        return ids()[Choices.indexOf(wanted, names(), "monitor")];
    }

    static Monitor describe(int id) {
        return new Monitor(
                nameOf(id), desktopOf(id), modesOf(id).keySet().stream().toList());
    }

    static VideoMode desktopOf(int id) {
        SDL_DisplayMode mode = SDL_GetDesktopDisplayMode(id);
        return mode == null ? new VideoMode(1280, 720, 0) : of(mode);
    }

    static VideoMode of(SDL_DisplayMode mode) {
        return new VideoMode(
                Math.round(mode.w() * mode.pixel_density()),
                Math.round(mode.h() * mode.pixel_density()),
                Math.round(mode.refresh_rate()));
    }

    /** Copies of SDL's, from the largest and fastest down. */
    private static Map<VideoMode, SDL_DisplayMode> modesOf(int id) {
        Map<VideoMode, SDL_DisplayMode> modes = new LinkedHashMap<>();
        PointerBuffer found = SDL_GetFullscreenDisplayModes(id);
        if (found != null) {
            for (int i = 0; i < found.limit(); i++) {
                SDL_DisplayMode mode = SDL_DisplayMode.create(found.get(i));
                modes.putIfAbsent(of(mode), SDL_DisplayMode.create().set(mode));
            }
            SDLStdinc.SDL_free(found);
        }
        return modes;
    }

    /** Without a rate, the one nearest to the desktop's. */
    static SDL_DisplayMode findMode(int id, Size size, int rate) {
        Map<VideoMode, SDL_DisplayMode> modes = modesOf(id);
        int usual = desktopOf(id).refreshRate();
        return modes.entrySet().stream()
                .filter(each ->
                        each.getKey().width() == size.width() && each.getKey().height() == size.height())
                .filter(each -> rate == 0 || each.getKey().refreshRate() == rate)
                .min(Comparator.comparingInt(each -> Math.abs(each.getKey().refreshRate() - usual)))
                .orElseThrow(() ->
                        new DisplayException(nameOf(id) + " has no video mode of " + size.width() + "x" + size.height()
                                + (rate == 0 ? "" : " at " + rate + " Hz") + "; 'display' lists those that it has"))
                .getValue();
    }
}
