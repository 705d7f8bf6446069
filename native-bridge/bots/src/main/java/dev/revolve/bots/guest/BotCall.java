package dev.revolve.bots.guest;

/** What the host half of a bot asks of its guest. */
public enum BotCall {
    /** Takes the library's path; gives the name, version and author, and the least and most pods. */
    OPEN,
    /** Takes an {@code rv_game_info}, the debug flag and the configuration. */
    INIT,
    /** Takes an {@code rv_world}; gives each own pod's action and vector, then the count of shapes, and the shapes. */
    PLAY,
    DISPOSE
}
