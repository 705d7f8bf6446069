package dev.revolve.modules.guest;

import dev.revolve.modules.guest.libretro.CoreGuest;
import dev.revolve.modules.guest.libretro.LowStack;

/** The native interfaces that there are adapters for. */
public enum GuestKind {
    SCENE,
    BOT,
    LIBRETRO;

    /** The guest half of an adapter. */
    public interface Guest extends Handler, AutoCloseable {
        /** Unloads its library, and frees its memory. The thread that called the library must have ended. */
        @Override
        void close();
    }

    /** Runs a child's loop, on a thread that suits this kind. */
    void runChild(Runnable loop) {
        if (this == LIBRETRO) {
            LowStack.run(loop);
        } else {
            loop.run();
        }
    }

    public Guest create(Link link) {
        return switch (this) {
            case SCENE -> new SceneGuest(link);
            case BOT -> new BotGuest();
            case LIBRETRO -> new CoreGuest(link);
        };
    }
}
