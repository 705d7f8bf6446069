package dev.revolve.launcher.spi;

/**
 * Names one value of the {@link RetainedState}. Its owner keeps it in a private constant.
 *
 * @param <T> a type of the JDK, the API or the SPI, since a bundle's own classes go with its version
 */
@SuppressWarnings("UnusedTypeParameter") // It types the value that the key finds.
public record RetainedKey<T>(String owner, String name) {
    public static <T> RetainedKey<T> of(Class<?> owner, String name) {
        return new RetainedKey<>(owner.getName(), name);
    }
}
