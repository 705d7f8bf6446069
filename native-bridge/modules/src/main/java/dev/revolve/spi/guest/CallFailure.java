package dev.revolve.spi.guest;

/** A call that the other half could not carry out. */
public final class CallFailure extends RuntimeException {
    private final String remedy;

    public CallFailure(String problem, String remedy) {
        super(problem);
        this.remedy = remedy;
    }

    public String problem() {
        return String.valueOf(getMessage());
    }

    public String remedy() {
        return remedy;
    }
}
