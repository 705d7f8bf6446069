package dev.revolve.api.library;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an interface that stands for a versioned table of functions, as {@code revolve_library.h} lays it out. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface NativeInterface {
    /** The version that this interface describes. A table with a higher one is refused. */
    int version();

    /** The lowest version that will do, if older ones do. Give the methods that they lack a default. */
    int oldest() default Integer.MAX_VALUE;
}
