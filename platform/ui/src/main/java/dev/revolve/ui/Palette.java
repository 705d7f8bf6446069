package dev.revolve.ui;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.ui.Theme;

/** A theme's values, which hold nothing of the bundle that offered them. */
record Palette(
        int background,
        int panel,
        int control,
        int highlight,
        int accent,
        int text,
        int mutedText,
        float cornerRadius,
        String font,
        String boldFont,
        String moveSound,
        String chooseSound)
        implements Theme {
    static final Palette DEFAULT = of(new Theme() {});

    static Palette of(Theme theme) {
        return new Palette(
                theme.background(),
                theme.panel(),
                theme.control(),
                theme.highlight(),
                theme.accent(),
                theme.text(),
                theme.mutedText(),
                theme.cornerRadius(),
                requireNonNull(theme.font()),
                requireNonNull(theme.boldFont()),
                requireNonNull(theme.moveSound()),
                requireNonNull(theme.chooseSound()));
    }
}
