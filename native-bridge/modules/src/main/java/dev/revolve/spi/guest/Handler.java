package dev.revolve.spi.guest;

/** One half of an adapter, as the other half calls it. */
public interface Handler {
    /** Reads the request and writes the reply, or throws {@link CallFailure}. It may call the other half meanwhile. */
    void handle(Message request, Message reply);
}
