package dev.revolve.storage;

import static dev.revolve.storage.FakeHome.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.revolve.launcher.spi.Registration;
import dev.revolve.spi.data.DataAccess;
import dev.revolve.spi.data.DataChange;
import dev.revolve.spi.data.DataSession;
import dev.revolve.spi.data.ReplayData;
import dev.revolve.spi.data.SettingsKind;
import dev.revolve.spi.data.VersionStep;
import dev.revolve.storage.FakeHome.Installed;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The player's data through deploys, refusals, rollbacks and replays. */
class VersionsTest {
    @TempDir
    Path dir;

    private FakeHome home;
    private Installed first;

    @BeforeEach
    void saveOnce() {
        home = new FakeHome(dir);
        first = FakeHome.install("level", "1.0.0");
        DataSession session = home.play(first);
        write(session, "gold", 500);
        session.close(false);
    }

    private static void changeAll(DataSession session, String value) {
        session.settings(SettingsKind.VOLUMES).change(lines -> lines.put("music", value));
        session.settings(SettingsKind.BINDINGS).change(lines -> lines.put("level/Jump", value));
        session.options().set("rules", "speed", value);
        session.shared().put("score", value);
    }

    private static List<String> settingsOf(DataSession session) {
        return Arrays.asList(
                session.settings(SettingsKind.VOLUMES).values().get("music"),
                session.settings(SettingsKind.BINDINGS).values().get("level/Jump"),
                session.options().values("rules").find("speed"),
                session.shared().find("score"));
    }

    @Test
    void aRefusedVersionChangesNothingAndWhatItWroteIsKept() {
        Installed second = FakeHome.install("level", "2.0.0");
        DataChange change = home.prepare(first, second, FakeHome.forward(first, second, Set.of()));
        DataAccess activator = home.data.accessFor(second.bundle());
        DataSession scene = home.data.openSession(second.bundle(), false);
        write(activator, "gold", 0);
        write(scene, "other", 1);
        changeAll(scene, "7");
        assertThat(FakeHome.slots(activator.saves())).isEqualTo(Map.of("gold", 0));

        change.undo();
        scene.close(true);
        write(activator, "late", 2);

        assertThat(home.slots(first)).isEqualTo(Map.of("gold", 500));
        assertThat(settingsOf(home.play(first))).containsOnlyNulls();
        assertThat(home.kept("level")).containsExactly(Map.of("gold", 0, "other", 1, "late", 2));
    }

    @Test
    void aRollbackOnProbationTakesBackAllButWhatOthersChangedSince() {
        changeAll(home.play(first), "1");
        Installed second = home.deploy(first, "2.0.0");
        DataSession bad = home.play(second);
        write(bad, "gold", 0);
        write(bad, "new", 1);
        changeAll(bad, "2");
        changeAll(bad, "3");
        home.play(FakeHome.install("settings", "1.0.0"))
                .settings(SettingsKind.VOLUMES)
                .change(lines -> lines.put("music", "40"));

        Installed back = home.rollBack(second, "1.0.0", true);
        write(bad, "gold", -1);
        changeAll(bad, "4");

        assertThat(home.slots(back)).isEqualTo(Map.of("gold", 500));
        assertThat(settingsOf(home.play(back))).containsExactly("40", "1", "1", "1");
        assertThat(home.kept("level")).containsExactly(Map.of("gold", -1, "new", 1));
        assertThat(home.slots(home.deploy(back, "3.0.0")))
                .as("what failed does not return")
                .isEqualTo(Map.of("gold", 500));
    }

    @Test
    void settingsAreTakenBackAfterARestartTooButNotOnceTheVersionIsProven() {
        Installed second = home.deploy(first, "2.0.0");
        home.play(second).settings(SettingsKind.VOLUMES).change(lines -> lines.put("music", "2"));
        home.versions.proven("level");
        home.play(home.deploy(second, "3.0.0")).settings(SettingsKind.VOLUMES).change(lines -> lines.put("music", "3"));

        FakeHome next = new FakeHome(dir);
        next.versions.apply("level", new VersionStep.Back("3.0.0", "2.0.0", true));
        assertThat(dir.resolve("audio.properties")).content().contains("music=2");
        next.versions.apply("level", new VersionStep.Back("2.0.0", "1.0.0", false));
        assertThat(dir.resolve("audio.properties")).content().contains("music=2");
    }

    @Test
    void aSaveMadeThroughAnotherBundlesServiceIsTakenBackToo() throws Exception {
        Installed scores = FakeHome.install("scores", "1.0.0");
        DataAccess service = home.data.accessFor(scores.bundle());
        write(service, "best", 10);
        Installed second = home.deploy(first, "2.0.0");
        DataSession bad = home.play(second);
        Thread.ofPlatform()
                .start(() -> {
                    bad.adoptThread();
                    write(service, "best", 0);
                })
                .join();
        write(service, "unrelated", 5);

        home.rollBack(second, "1.0.0", true);

        assertThat(home.slots(scores)).isEqualTo(Map.of("best", 10, "unrelated", 5));
        assertThat(home.kept("scores")).containsExactly(Map.of("best", 0, "unrelated", 5));
    }

    @Test
    void progressReturnsWithItsVersionAndLeavesOtherSlotsAlone() {
        Installed second = home.deploy(first, "2.0.0");
        write(home.play(second), "gold", 900);
        Installed back = FakeHome.install("level", "1.0.0");
        DataChange change = home.prepare(second, back, new VersionStep.Back("2.0.0", "1.0.0", false));
        assertThat(home.slots(back)).as("old code never sees the newer save").isEqualTo(Map.of("gold", 500));
        assertThat(FakeHome.commit(change)).contains("kept as number");
        write(home.play(back), "gold", 510);
        write(home.play(back), "side", 1);

        Installed patch = home.deploy(back, "1.0.1");
        assertThat(home.slots(patch)).isEqualTo(Map.of("gold", 510, "side", 1));
        Installed third = FakeHome.install("level", "2.0.1");
        change = home.prepare(patch, third, FakeHome.forward(patch, third, Set.of()));
        assertThat(home.slots(third)).isEqualTo(Map.of("gold", 900, "side", 1));

        assertThat(FakeHome.commit(change)).contains("2.0.0 made are back");
        assertThat(home.slots(third)).isEqualTo(Map.of("gold", 900, "side", 1));
        assertThat(home.kept("level")).contains(Map.of("gold", 510, "side", 1));
    }

    @Test
    void whatAReplacedVersionWritesLateIsNeitherLostNorPutOverNewerProgress() {
        DataSession old = home.play(first);
        Installed second = home.deploy(first, "2.0.0");
        write(home.play(second), "gold", 600);
        write(old, "gold", 501);
        write(old, "map", 7);

        assertThat(home.slots(second)).isEqualTo(Map.of("gold", 600, "map", 7));
        assertThat(home.slots(home.rollBack(second, "1.0.0", true))).isEqualTo(Map.of("gold", 501, "map", 7));
    }

    @Test
    void aReadGoesStaleOnlyWhenWhatWasReadChanges() {
        DataSession old = home.play(first);
        DataSession next = home.data.openSession(first.bundle(), false);
        next.saves().read("gold", 1);
        next.shared().find("score");

        write(old, "gold", 500);
        write(old, "other", 1);
        assertThat(next.isStale()).isFalse();
        old.shared().put("score", 1);
        assertThat(next.isStale()).isTrue();
        old.shared().putText("score", null);
        write(old, "gold", 501);
        assertThat(next.isStale()).isTrue();
    }

    @Test
    void aForeignFolderIsCopiedForATrialAndRolledBackWithTheSaves() throws IOException {
        Path card = Files.writeString(home.play(first).folder().resolve("card"), "first");
        DataSession trial = home.data.openSession(first.bundle(), true);
        Path copy = trial.folder().resolve("card");
        assertThat(copy).hasContent("first");
        Files.writeString(copy, "trial");
        trial.close(false);
        assertThat(copy).doesNotExist();

        Installed second = home.deploy(first, "2.0.0");
        Files.writeString(home.play(second).folder().resolve("card"), "second");
        Installed back = home.rollBack(second, "1.0.0", false);
        assertThat(card).hasContent("first");
        Files.writeString(card, "played on");

        home.deploy(back, "2.0.0");
        assertThat(card).hasContent("second");
    }

    @Test
    void restoringKeepsWhatItReplaces() {
        Installed second = home.deploy(first, "2.0.0");
        DataSession scene = home.play(second);
        write(scene, "gold", 1);
        write(scene, "new", 2);
        int number = scene.saves().kept().getFirst().number();
        assertThatThrownBy(() -> home.versions.restore("level", number)).hasMessageContaining("is playing");
        assertThatThrownBy(() -> home.versions.deleteKept("level", number))
                .hasMessageContaining("A rollback of level needs");
        assertThatThrownBy(() -> scene.saves().restore(99)).hasMessageContaining("no kept saves with the number 99");

        scene.saves().restore(number);
        scene.close(false);
        assertThat(home.slots(second)).isEqualTo(Map.of("gold", 500));

        home.versions.restore("level", home.versions.kept("level").getFirst().number());
        assertThat(home.slots(second)).isEqualTo(Map.of("gold", 1, "new", 2));
    }

    @Test
    void aReplayReadsWhatWasRecordedAndWritesNothingUntilThePlayerPlaysOn() throws IOException {
        changeAll(home.play(first), "1");
        Map<String, byte[]> tape = new LinkedHashMap<>();
        try (Registration recording = home.data.record((path, _, content) -> tape.put(path, content.readAllBytes()))) {
            DataSession recorded = home.play(first);
            write(recorded, "gold", 501);
            changeAll(recorded, "2");
        }
        ReplayData replay = home.data.prepareReplay(Map.of("score", "1"), Map.of("level/Jump", "1"), true);
        for (Map.Entry<String, byte[]> file : tape.entrySet()) {
            replay.add(file.getKey(), file.getValue().length, new ByteArrayInputStream(file.getValue()));
        }
        assertThatThrownBy(() -> replay.add("saves/../../x", 0, InputStream.nullInputStream()))
                .hasMessageContaining("damaged");
        DataSession real = home.play(first);
        replay.begin();
        DataSession replayed = home.play(first);

        assertThat(FakeHome.slots(replayed.saves())).isEqualTo(Map.of("gold", 500));
        assertThat(settingsOf(replayed)).containsOnly("1");
        write(replayed, "gold", 0);
        write(home.data.accessFor(first.bundle()), "service", 0);
        changeAll(replayed, "3");
        replay.end();
        write(replayed, "gold", 1);
        assertThat(FakeHome.slots(real.saves())).isEqualTo(Map.of("gold", 501));
        assertThat(settingsOf(real)).containsOnly("2");
        assertThat(home.kept("level")).isEmpty();

        replay.playOn();
        write(replayed, "gold", 2);
        assertThat(FakeHome.slots(real.saves())).isEqualTo(Map.of("gold", 2));
        assertThat(home.kept("level")).containsExactly(Map.of("gold", 501));
    }

    @Test
    void onlyCheckpointsThatNothingNeedsArePruned() {
        Installed running = first;
        for (int i = 1; i <= 30; i++) {
            Installed next = FakeHome.install("level", "1.0." + i);
            FakeHome.commit(home.prepare(running, next, FakeHome.forward(running, next, Set.of("1.0.0"))));
            write(home.play(next), "gold", i);
            running = next;
        }
        assertThat(home.kept("level"))
                .hasSize(BundleData.SPARE_CHECKPOINTS + 1)
                .last()
                .isEqualTo(Map.of("gold", 500));
    }

    /** A kill leaves the list before or after a step, and the next start finishes the data's part. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void noAcknowledgedSaveIsLostInAnyOrderOfDeploysRollbacksAndKills(long seed) {
        Random random = new Random(seed);
        Deque<String> chain = new ArrayDeque<>(List.of("1.0.0"));
        Deque<Map<String, Integer>> left = new ArrayDeque<>();
        Installed running = first;
        for (int step = 1; step <= 50; step++) {
            Map<String, Integer> before = home.slots(running);
            int action = random.nextInt(7);
            if (action < 3) {
                write(home.play(running), "slot" + random.nextInt(3), step);
                continue;
            }
            if (action < 5 || left.isEmpty()) {
                Installed next = FakeHome.install("level", "2.0." + step);
                FakeHome.commit(home.prepare(running, next, FakeHome.forward(running, next, Set.copyOf(chain))));
                if (action == 4) {
                    write(home.play(next), "slot0", -step);
                    Map<String, Integer> acknowledged = home.slots(next);
                    running = restart(chain.peek());
                    assertThat(home.slots(running)).isEqualTo(before);
                    assertThat(home.kept("level")).contains(acknowledged);
                } else {
                    chain.push(next.version());
                    left.push(before);
                    running = next;
                }
            } else {
                chain.pop();
                running = action == 5
                        ? home.rollBack(running, chain.peek(), random.nextBoolean())
                        : restart(chain.peek());
                assertThat(home.slots(running)).isEqualTo(left.pop());
            }
            if (!home.slots(running).equals(before)) {
                assertThat(home.kept("level")).as("step %d", step).contains(before);
            }
        }
        assertThat(home.reports).isEmpty();
    }

    private Installed restart(String listed) {
        home = new FakeHome(dir);
        home.versions.recover(Set.of(listed));
        return FakeHome.install("level", listed);
    }
}
