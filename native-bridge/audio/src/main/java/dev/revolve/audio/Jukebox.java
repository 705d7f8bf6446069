package dev.revolve.audio;

import dev.revolve.api.audio.Bus;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays the music of the highest owner that has any, and leaves a piece alone for as long as it stays that one. */
final class Jukebox {
    /** @param hash of its file, by which versions of a bundle know it for the same */
    record Piece(String hash, Supplier<Samples> open) {}

    private record Wish(long rank, Piece piece) {}

    private final Mixer mixer;
    private final Map<Object, Wish> wishes = new LinkedHashMap<>();
    private String playing = "";

    Jukebox(Mixer mixer) {
        this.mixer = mixer;
    }

    synchronized void wish(Object owner, long rank, @Nullable Piece piece) {
        if (wishes.remove(owner) == null && piece == null) {
            return;
        }
        if (piece != null) {
            wishes.put(owner, new Wish(rank, piece));
        }
        Piece chosen = wishes.values().stream()
                .reduce((earlier, later) -> later.rank >= earlier.rank ? later : earlier)
                .map(Wish::piece)
                .orElse(null);
        if (!playing.equals(chosen == null ? "" : chosen.hash)) {
            playing = chosen == null ? "" : chosen.hash;
            mixer.forVoicesOf(this, Channel::stop);
            if (chosen != null) {
                mixer.play(new Channel(mixer, chosen.open.get(), Bus.MUSIC, this, true));
            }
        }
    }
}
