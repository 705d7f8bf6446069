package dev.revolve.abi.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Gives C the constants of an enum: of the annotated one, or on a header or a {@link Typedef}, of one from the API. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE})
@Repeatable(Constants.Several.class)
public @interface Constants {
    String prefix();

    Class<?> of() default void.class;

    /** The value of the first. Each of the others is one more than the last, unless it has a {@link Value}. */
    int first() default 0;

    /** Whether they are unsigned macros, which the preprocessor can test. */
    boolean macros() default false;

    String doc() default "";

    /** Holds repeated annotations. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface Several {
        Constants[] value();
    }
}
