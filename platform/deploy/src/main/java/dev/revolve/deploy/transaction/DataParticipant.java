package dev.revolve.deploy.transaction;

import dev.revolve.deploy.felix.Failures;
import dev.revolve.spi.data.DataChange;
import dev.revolve.spi.data.DataVersions;
import dev.revolve.spi.data.VersionStep;
import dev.revolve.spi.fault.Faults;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The player's data in one transaction. With no storage running there is none to keep in step. */
final class DataParticipant {
    private final @Nullable DataVersions versions;
    private final Faults faults;
    private final List<DataChange> changes = new ArrayList<>();
    private final List<Supplier<String>> commits = new ArrayList<>();
    private boolean finished = true;

    DataParticipant(@Nullable DataVersions versions, Faults faults) {
        this.versions = versions;
        this.faults = faults;
    }

    /** Before any of the new code runs. */
    void prepare(List<Installer.Installed> installed, Set<String> labelsInUse) {
        if (versions == null) {
            return;
        }
        // Any one would do for the users of several libraries, if the way back picks the same.
        Optional<Change> library = installed.stream()
                .map(Installer.Installed::change)
                .filter(change -> change.before() != null
                        && !change.keepsBuild()
                        && !change.after().platform())
                .min(Comparator.comparing(change -> change.after().name()));
        for (Installer.Installed each : installed) {
            Change change = each.change();
            Optional<VersionStep> step = change.keepsBuild()
                    ? library.map(lead -> lead.stepOfUser(change.after(), labelsInUse))
                    : Optional.of(change.step(labelsInUse));
            if (change.after().platform()) {
                continue;
            }
            if (each.newRevision()) {
                DataChange begun = versions.begin(each.bundle());
                changes.add(begun);
                step.ifPresent(planned -> begun.prepare(each.replaced(), planned));
                commits.add(() -> begun.commit(this::report));
            } else {
                step.ifPresent(planned ->
                        commits.add(() -> versions.apply(change.after().name(), planned)));
            }
        }
    }

    /** Returns what to tell the user. A step that fails is reported, and loses nothing. */
    List<String> commit() {
        List<String> notes = new ArrayList<>();
        commits.forEach(commit -> attempt(() -> notes.add(commit.get())));
        notes.removeIf(String::isEmpty);
        return notes;
    }

    /** Says whether all is done, or the next start must finish something. */
    boolean keep() {
        changes.forEach(change -> attempt(change::keep));
        return finished;
    }

    void undo() {
        changes.forEach(change -> attempt(change::undo));
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            finished = false;
            report(e);
        }
    }

    private void report(RuntimeException failure) {
        faults.report(Failures.asFault(failure));
    }
}
