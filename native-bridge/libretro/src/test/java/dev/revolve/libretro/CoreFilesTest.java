package dev.revolve.libretro;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.launcher.support.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a core writes around its content, and what bundles put into the system folder. */
class CoreFilesTest {
    @TempDir
    Path dir;

    private record Instance(Path folder, ContentWrites writes) {
        String read(String name) throws IOException {
            return Files.readString(folder.resolve(name));
        }

        void write(String name, String text) throws IOException {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), text);
        }
    }

    private Path jar(String entry, String text) throws IOException {
        Path file = Files.createTempFile(dir, "core", ".jar");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry(entry));
            zip.write(text.getBytes(UTF_8));
        }
        return file;
    }

    private Instance start(String disk) throws IOException {
        try (ZipFile zip = new ZipFile(jar("content/game.dsk", disk).toFile())) {
            Content content = Content.unpack(zip, "content/game.dsk", Files.createTempDirectory(dir, "content"));
            return new Instance(content.folder(), new ContentWrites(content, dir.resolve("data")));
        }
    }

    @Test
    void onlyWhatTheCoreChangedIsKeptAndItNeverHidesCorrectedContent() throws IOException {
        Instance first = start("blank");
        first.writes.exchange();
        assertThat(dir.resolve("data")).doesNotExist();
        first.write("game.dsk", "score");
        first.write("nvram/game.nv", "settings");
        first.writes.exchange();

        assertThat(start("blank").read("game.dsk")).isEqualTo("score");
        Instance corrected = start("fixed");
        assertThat(corrected.read("game.dsk")).isEqualTo("fixed");
        assertThat(corrected.read("nvram/game.nv")).isEqualTo("settings");
        corrected.writes.exchange();
        assertThat(start("blank").read("game.dsk")).isEqualTo("score");
    }

    @Test
    void theNewInstanceGetsWhatTheOldWritesAsItUnloads() throws IOException {
        Instance old = start("blank");
        old.write("game.sav", "an early save");
        old.writes.exchange();
        Instance next = start("blank");
        old.write("game.sav", "late");
        old.writes.exchange();
        next.writes.exchange();
        assertThat(next.read("game.sav")).isEqualTo("late");
        assertThat(start("blank").read("game.sav")).isEqualTo("late");
    }

    @Test
    void aSaveGoesWhenTheCoreDeletesItAndNotWhenTheCacheIsLost() throws IOException {
        Instance first = start("blank");
        first.write("a.sav", "a");
        first.write("b.sav", "b");
        first.writes.exchange();
        Files.delete(first.folder.resolve("a.sav"));
        first.writes.exchange();
        Folders.delete(first.folder);
        first.writes.exchange();
        assertThat(start("blank").folder.toFile().list()).containsExactlyInAnyOrder("game.dsk", "b.sav");
    }

    private SystemFolder system;

    @BeforeEach
    void open() {
        system = new SystemFolder(dir);
    }

    private List<SystemFolder.Replacement> add(String bios, Path... earlier) throws IOException {
        List<SystemFolder.Replacement> replacements = new ArrayList<>();
        try (ZipFile zip = new ZipFile(jar("system/bios", bios).toFile())) {
            system.add(zip, List.of(earlier), replacements);
        }
        return replacements;
    }

    @Test
    void aCorrectedSystemFileReplacesABundlesButNotThePlayers() throws IOException {
        add("wrong");
        List<SystemFolder.Replacement> trial = add("right");
        List<SystemFolder.Replacement> played = add("right");
        system.undo(trial);
        assertThat(dir.resolve("bios")).hasContent("right");
        system.confirm(played);
        system.undo(played);
        assertThat(dir.resolve("bios")).hasContent("right");
        system.undo(add("refused"));
        assertThat(dir.resolve("bios")).hasContent("right");
        Files.writeString(dir.resolve("bios"), "my own");
        add("newer");
        assertThat(dir.resolve("bios")).hasContent("my own");
    }

    @Test
    void inAHomeWithNoLedgerAFileIsKnownByTheVersionThatBroughtIt() throws IOException {
        Files.writeString(dir.resolve("bios"), "wrong");
        add("right", jar("system/bios", "other"));
        assertThat(dir.resolve("bios")).hasContent("wrong");
        add("right", jar("system/bios", "wrong"));
        assertThat(dir.resolve("bios")).hasContent("right");
    }
}
