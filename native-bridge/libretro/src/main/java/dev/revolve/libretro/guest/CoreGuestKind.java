package dev.revolve.libretro.guest;

import dev.revolve.spi.guest.Guest;
import dev.revolve.spi.guest.GuestKind;
import dev.revolve.spi.guest.Link;

/** Makes the guest of a native core. */
public final class CoreGuestKind implements GuestKind {
    @Override
    public String noun() {
        return "core";
    }

    @Override
    public Guest create(Link link) {
        return new CoreGuest(link);
    }

    @Override
    public void runChild(Runnable loop) {
        LowStack.run(loop);
    }
}
