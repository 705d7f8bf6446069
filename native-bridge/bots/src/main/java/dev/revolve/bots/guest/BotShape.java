package dev.revolve.bots.guest;

/** The callbacks with which a bot draws. In a reply each shape is its index, four floats and a colour. */
public enum BotShape {
    CIRCLE,
    LINE,
    CROSS;

    /** The most in one call. It is the API's limit, which a guest can't refer to. */
    public static final int LIMIT = 4096;
}
