package dev.revolve.modules.guest;

/** The native interfaces that there are adapters for. */
public enum GuestKind {
    SCENE,
    BOT;

    /** The guest half of an adapter. */
    public interface Guest extends Handler, AutoCloseable {
        /** Unloads its library, and frees its memory. The thread that called the library must have ended. */
        @Override
        void close();
    }

    public Guest create(Link link) {
        return switch (this) {
            case SCENE -> new SceneGuest(link);
            case BOT -> new BotGuest();
        };
    }
}
