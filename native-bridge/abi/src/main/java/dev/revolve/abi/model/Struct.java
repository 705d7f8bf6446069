package dev.revolve.abi.model;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Makes an interface a struct. A method with parameters is a pointer to a function, and any other a field. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE})
public @interface Struct {
    /** Its C name without the prefix, if that is not the Java name in snake case. */
    String name() default "";

    /** Whether a module fills it in, and may leave functions out. */
    boolean optionalFunctions() default false;
}
