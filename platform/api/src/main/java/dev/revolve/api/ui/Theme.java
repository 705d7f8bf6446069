package dev.revolve.api.ui;

import org.osgi.annotation.versioning.ConsumerType;

/**
 * The look of all widgets. To replace it, offer a component of this type, and override what you want changed. The
 * platform reads it once. Files are named as {@code bundle:NAME/PATH}, and "" is none.
 */
@ConsumerType
public interface Theme {
    /** Behind everything, on a screen that is all widgets. */
    default int background() {
        return 0xFF10141F;
    }

    default int panel() {
        return 0xFF1A2133;
    }

    /** The face of a widget. */
    default int control() {
        return 0xFF232C44;
    }

    /** The face of the widget that has the focus. */
    default int highlight() {
        return 0xFF303D61;
    }

    default int accent() {
        return 0xFFFFB547;
    }

    default int text() {
        return 0xFFF4F6FC;
    }

    default int mutedText() {
        return 0xFF93A0BD;
    }

    default float cornerRadius() {
        return 10;
    }

    /** In place of the platform's. */
    default String font() {
        return "";
    }

    default String boldFont() {
        return font();
    }

    /** Played when the focus moves or a value changes. */
    default String moveSound() {
        return "bundle:dev.revolve.ui/move.wav";
    }

    /** Played when a widget is chosen. */
    default String chooseSound() {
        return "bundle:dev.revolve.ui/choose.wav";
    }
}
