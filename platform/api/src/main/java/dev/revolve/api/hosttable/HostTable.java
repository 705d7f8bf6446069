package dev.revolve.api.hosttable;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.annotation.bundle.Capability;

/**
 * Makes a public interface a table of C functions. A service that is registered under it can be called by native scenes, on
 * their own threads, and {@code revolve header} writes the C header.
 *
 * <p>The functions are the methods in the order of the source, so add new ones only at the end. For any other change, raise
 * the {@link #version}. Parameters and results are primitives, enums, strings, records of those, and arrays.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Capability(
        namespace = HostTable.NAMESPACE,
        name = "${#name}",
        version = "${#version}",
        attribute = HostTable.INTERFACE + "=${@class}")
public @interface HostTable {
    /** The bundle that holds the interface provides a capability of this namespace, which native bundles require. */
    String NAMESPACE = "revolve.table";

    /** The capability's attribute that names the interface. */
    String INTERFACE = "interface";

    /** Words in lower case with dots between, like {@code acme.credits}. Those that begin with {@code rv.} are the platform's. */
    String name();

    /** From 1. A module gets a table only at the version that it was built for. */
    int version() default 1;
}
