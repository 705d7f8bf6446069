package dev.revolve.spi.fault;

import static java.util.Objects.requireNonNullElse;

import org.osgi.framework.Bundle;

/**
 * One thing that went wrong with a bundle.
 *
 * @param bundle its symbolic name, or its file's name if it has none
 * @param scene the scene that it happened in, or empty
 * @param cause what happened, as a sentence without its full stop
 * @param remedy what to do, as a whole sentence
 */
public record Fault(String bundle, String scene, String cause, String remedy) {
    public static Fault of(String bundle, String cause, String remedy) {
        return new Fault(bundle, "", cause, remedy);
    }

    public static Fault of(Bundle bundle, String cause, String remedy) {
        return of(nameOf(bundle), cause, remedy);
    }

    /** The name that messages and commands use for a bundle. */
    public static String nameOf(Bundle bundle) {
        return requireNonNullElse(bundle.getSymbolicName(), bundle.getLocation());
    }

    /** The same fault, with a sentence on what the platform did about it. */
    public Fault withOutcome(String outcome) {
        return new Fault(bundle, scene, cause, outcome + " " + remedy);
    }

    public String message() {
        return bundle + (scene.isEmpty() ? "" : " (scene " + scene + ")") + ": " + cause + ". " + remedy;
    }
}
