package dev.revolve.launcher.spi;

/** The systems that Revolve runs on. */
public enum OperatingSystem {
    LINUX("linux"),
    WINDOWS("win32"),
    MACOS("macosx");

    private final String osgiName;

    OperatingSystem(String osgiName) {
        this.osgiName = osgiName;
    }

    public static OperatingSystem current() {
        String name = System.getProperty("os.name");
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MACOS : LINUX;
    }

    /** Its {@code osname} in a {@code Bundle-NativeCode} clause. */
    public String osgiName() {
        return osgiName;
    }
}
