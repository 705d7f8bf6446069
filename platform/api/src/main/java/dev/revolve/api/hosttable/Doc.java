package dev.revolve.api.hosttable;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The comment that a table, a function, a struct, a field or a constant has in the C header. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD})
public @interface Doc {
    /** The text, in which an empty line parts paragraphs. */
    String value();
}
