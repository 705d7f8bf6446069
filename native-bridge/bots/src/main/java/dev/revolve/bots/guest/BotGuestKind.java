package dev.revolve.bots.guest;

import dev.revolve.spi.guest.Guest;
import dev.revolve.spi.guest.GuestKind;
import dev.revolve.spi.guest.Link;

/** Makes the guest of a native bot. */
public final class BotGuestKind implements GuestKind {
    @Override
    public String noun() {
        return "bot";
    }

    @Override
    public Guest create(Link link) {
        return new BotGuest();
    }
}
