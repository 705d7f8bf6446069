package dev.revolve.modules.scene.guest;

import dev.revolve.spi.guest.Guest;
import dev.revolve.spi.guest.GuestKind;
import dev.revolve.spi.guest.Link;

/** Makes the guest of a native scene. */
public final class SceneGuestKind implements GuestKind {
    @Override
    public String noun() {
        return "scene";
    }

    @Override
    public Guest create(Link link) {
        return new SceneGuest(link);
    }
}
