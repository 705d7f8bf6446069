package dev.revolve.acceptance;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.Tag;

/** A scenario that {@code ./check --windows} also runs. It must ask for no options but {@code --script -}. */
@Retention(RetentionPolicy.RUNTIME)
@Tag("portable")
@interface OnWindowsToo {}
