package dev.revolve.spi.data;

import dev.revolve.api.storage.KeptSaves;
import dev.revolve.launcher.spi.UserException;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import org.osgi.annotation.versioning.ProviderType;
import org.osgi.framework.Bundle;

/** Keeps the player's data in step with the versions of bundles. A failure is a {@link UserException}. */
@ProviderType
public interface DataVersions {
    /** Holds back what the bundle's present revision writes, until the result is committed or undone. */
    DataChange begin(Bundle arriving);

    /** Whether a bundle uses its saves outside its scenes, so that it must stop before its next version reads them. */
    boolean savesOutsideScenes(Bundle bundle);

    /** The probation of a bundle is over, so a rollback no longer takes back the settings that it changes. */
    void proven(String bundleName);

    /** Makes a step for a bundle that has no new revision, unless it has been made. Returns what to tell, or "". */
    String apply(String bundleName, VersionStep step);

    /** At a start after an interrupted change: puts back the data that waits for the versions with these labels. */
    void recover(Set<String> labelsThatRun);

    /** No rollback will come to the earlier versions of these bundles. What was kept for them stays. */
    void forgetVersions(Predicate<String> bundleNames);

    /** What is kept of a bundle's saves, the latest first. */
    List<KeptSaves> kept(String bundleName);

    /** Puts kept saves in place of the present ones, and returns the number under which those are then kept. */
    OptionalInt restore(String bundleName, int number);

    void deleteKept(String bundleName, int number);
}
