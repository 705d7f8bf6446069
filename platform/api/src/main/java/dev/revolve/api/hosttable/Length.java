package dev.revolve.api.hosttable;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The size of a string or an array in a record, which C holds in place. A longer string is cut to fit. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD})
public @interface Length {
    /** The number of elements. For a string it is the bytes of UTF-8, with the closing zero. */
    int value();
}
