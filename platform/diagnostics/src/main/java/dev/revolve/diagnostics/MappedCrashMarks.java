package dev.revolve.diagnostics;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.UserException;
import dev.revolve.launcher.support.Folders;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Culprit;
import dev.revolve.spi.fault.Fault;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.osgi.framework.Bundle;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/**
 * Each mark is a small mapped file, which the system keeps up to date however the process dies. Its first byte says
 * whether the code was being called; the process id, the bundle and the description follow as lines.
 */
@Component(immediate = true)
public final class MappedCrashMarks implements CrashMarks {
    private static final byte INSIDE = '!';
    private static final byte OUTSIDE = '.';

    private final Path folder;

    @Activate
    public MappedCrashMarks(@Reference Launch launch) throws IOException {
        folder = Files.createDirectories(launch.settings().home().resolve("running"));
    }

    @Override
    @SuppressWarnings("MustBeClosedChecker") // The mark owns its arena.
    public Mark mark(Bundle bundle, String what) {
        try {
            Path file = Folders.newName(folder, "mark", "");
            Files.writeString(file, ".\n" + ProcessHandle.current().pid() + "\n" + Fault.nameOf(bundle) + "\n" + what);
            try (FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
                Arena arena = Arena.ofShared();
                return new MappedMark(file, arena, channel.map(FileChannel.MapMode.READ_WRITE, 0, 1, arena));
            }
        } catch (IOException e) {
            throw UserException.cannot("write to " + folder, e);
        }
    }

    private record MappedMark(Path file, Arena arena, MemorySegment flag) implements Mark {
        @Override
        public void enter() {
            flag.set(JAVA_BYTE, 0, INSIDE);
        }

        @Override
        public void leave() {
            flag.set(JAVA_BYTE, 0, OUTSIDE);
        }

        @Override
        public void close() {
            arena.close();
            Folders.delete(file);
        }
    }

    @Override
    public Mark markJava(Bundle bundle, String what) {
        return new Mark() {
            @Override
            public void enter() {}

            @Override
            public void leave() {}

            @Override
            public void close() {}
        };
    }

    @Override
    public List<Culprit> takeCulprits() {
        List<Culprit> inside = new ArrayList<>();
        List<Culprit> loadedInCrash = new ArrayList<>();
        try (DirectoryStream<Path> marks = Files.newDirectoryStream(folder)) {
            for (Path file : marks) {
                List<String> lines =
                        new String(Files.readAllBytes(file), UTF_8).lines().toList();
                if (lines.size() == 4 && lines.get(0).equals(String.valueOf((char) INSIDE))) {
                    inside.add(culprit(lines, "crashed or froze inside "));
                } else if (lines.size() == 4 && Files.exists(crashReportOf(lines.get(1)))) {
                    loadedInCrash.add(culprit(lines, "crashed on another thread while it had loaded "));
                }
                Files.delete(file);
            }
        } catch (IOException e) {
            throw UserException.cannot("read " + folder, e);
        }
        return inside.isEmpty() ? loadedInCrash : inside;
    }

    /** The start script has the JVM write its crash reports here. */
    static Path crashReportOf(String pid) {
        return Path.of(
                System.getProperty("revolve.crash.report", "hs_err_pid%p.log").replace("%p", pid));
    }

    private static Culprit culprit(List<String> mark, String how) {
        return new Culprit(
                Fault.of(
                        mark.get(2),
                        "the last run " + how + mark.get(3),
                        "Deploy a mended version, or use 'start " + mark.get(2) + "' to try this one again."),
                -1);
    }
}
