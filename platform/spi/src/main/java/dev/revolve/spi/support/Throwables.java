package dev.revolve.spi.support;

import static java.util.Objects.requireNonNullElse;

import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.concurrent.CompletionException;
import java.util.regex.Pattern;
import org.osgi.framework.BundleException;

/** Says in one line what a module threw, and where. */
public final class Throwables {
    private static final int MAX_CAUSES = 20;
    private static final Pattern NOT_THE_MODULE = Pattern.compile(
            "(java|jdk|sun|org\\.apache\\.felix|dev\\.revolve\\.(api|spi|render|scenes|media|models|modules|audio|storage|ui|launcher))\\..*");

    private Throwables() {}

    /** Like "IllegalStateException: no door (at Caves.java:12)". */
    public static String summarize(Throwable failure) {
        Throwable root = failure;
        for (int i = 0; i < MAX_CAUSES && isWrapper(root); i++) {
            root = requireNonNullElse(root.getCause(), root);
        }
        String message = root.getMessage();
        return root.getClass().getSimpleName() + (message == null ? "" : ": " + message) + place(root.getStackTrace());
    }

    /** Like " (at Caves.java:12)" for the innermost frame of a module's own code, or empty. */
    public static String place(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(frame -> frame.getFileName() != null)
                .filter(frame -> !NOT_THE_MODULE.matcher(frame.getClassName()).matches())
                .findFirst()
                .map(frame -> " (at " + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                .orElse("");
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof InvocationTargetException
                || failure instanceof ExceptionInInitializerError
                || failure instanceof CompletionException
                || failure instanceof BundleException;
    }
}
