package dev.revolve.abi.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The field of {@code rv_draw_command} that carries an integer of a draw command. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER})
public @interface In {
    Field value();

    /** In the order of the struct. */
    enum Field {
        COLOR,
        MODE,
        HANDLE
    }
}
