package dev.revolve.launcher.spi;

import org.osgi.annotation.versioning.ConsumerType;

/** A service that the launcher runs around the first scene. */
@ConsumerType
public interface StartupTask {
    /**
     * Runs while the window opens.
     *
     * @param awaitWindow returns when it has, and the services that draw are up
     * @param startRest does that too, and starts the bundles that otherwise wait for the first scene
     */
    void beforeFirstScene(Runnable awaitWindow, Runnable startRest);

    /** Returns when the first scene is on the screen. */
    void awaitFirstScene();

    /** Runs once all platform bundles are up, before the shell takes a command. */
    void afterFirstScene();
}
