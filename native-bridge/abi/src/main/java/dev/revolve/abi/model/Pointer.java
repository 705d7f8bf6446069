package dev.revolve.abi.model;

/** A pointer in a struct that the guest fills in. {@link Void} stands for {@code void} and {@link Character} for {@code char}. */
public interface Pointer<T> {
    /** A pointer to what can't be changed. */
    interface Const<T> extends Pointer<T> {}
}
