package dev.revolve.spi.nativecode;

import dev.revolve.launcher.spi.OperatingSystem;
import java.util.Locale;

/** A system and a processor, under their OSGi names. */
public record NativeTarget(OperatingSystem system, String processor) {
    public static final String X86_64 = "x86-64";
    public static final String AARCH64 = "aarch64";

    public static NativeTarget current() {
        String arch = System.getProperty("os.arch");
        return new NativeTarget(
                OperatingSystem.current(), arch.equals("amd64") || arch.equals("x86_64") ? X86_64 : arch);
    }

    /** The attributes of its {@code Bundle-NativeCode} clause. */
    public String clause() {
        return "osname=" + system.osgiName() + ";processor=" + processor;
    }

    /** Like {@code linux-aarch64}. */
    @Override
    public String toString() {
        return system.name().toLowerCase(Locale.ROOT) + "-" + processor;
    }
}
