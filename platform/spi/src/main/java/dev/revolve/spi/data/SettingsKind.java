package dev.revolve.spi.data;

/** The player's settings that content can change, each in a file of the home. */
public enum SettingsKind {
    VOLUMES("audio.properties"),
    BINDINGS("controls.properties"),
    DISPLAY("display.properties");

    private final String fileName;

    SettingsKind(String fileName) {
        this.fileName = fileName;
    }

    public String fileName() {
        return fileName;
    }
}
