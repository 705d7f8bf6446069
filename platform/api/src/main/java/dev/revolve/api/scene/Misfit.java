package dev.revolve.api.scene;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** A saved value that can't be read as it was. It gathers its path on its way out, so that a good read builds none. */
final class Misfit extends RuntimeException {
    private final String problem;
    private String path = "";

    Misfit(String problem) {
        super(problem, null, false, false);
        this.problem = problem;
    }

    static Misfit of(@Nullable Object saved, Type target) {
        boolean structure =
                saved instanceof Record || (saved != null && saved.getClass().isArray());
        return new Misfit("was saved as " + (structure ? "a structure" : "'" + saved + "'") + ", which does not fit "
                + target.getTypeName() + "; rename the field to start it afresh, or read the old record");
    }

    Misfit inField(String name) {
        return within("." + name);
    }

    Misfit at(@Nullable Object index) {
        return within("[" + index + "]");
    }

    @SuppressWarnings("CanIgnoreReturnValueSuggester")
    private Misfit within(String step) {
        path = step + path;
        return this;
    }

    IllegalArgumentException forUser() {
        return new IllegalArgumentException("the field '" + path.substring(1) + "' " + problem);
    }
}
