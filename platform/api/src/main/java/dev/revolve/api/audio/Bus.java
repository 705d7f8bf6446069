package dev.revolve.api.audio;

/** A volume that the player sets. All that is heard is scaled by the master, and by one of the others. */
public enum Bus {
    MASTER,
    MUSIC,
    EFFECTS
}
