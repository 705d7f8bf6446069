package dev.revolve.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** OpenSSH's client, with keys and known hosts of its own, for a game on loopback. */
public final class Ssh {
    private final Path folder;
    private int port;

    public Ssh(Path folder) {
        this.folder = Unchecked.get(() -> Files.createDirectories(folder));
    }

    /** Makes a key, and returns its line for {@code authorized_keys}. */
    public String newKey(String name, String type) {
        Run.ok("ssh-keygen", "-q", "-t", type, "-N", "", "-C", name, "-f", folder.resolve(name));
        return Disk.text(folder.resolve(name + ".pub")).strip();
    }

    /** Waits until the game listens, and returns what it has printed. */
    public String await(Game game) {
        String printed = game.await("SSH listens on");
        port = Integer.parseInt(printed.replaceFirst("(?s).*SSH listens on 127\\.0\\.0\\.1:(\\d+).*", "$1"));
        return printed;
    }

    public int port() {
        return port;
    }

    /** The words are the client's options and the command. All games count as one host, whose key is learnt once. */
    public Process start(String key, Object... words) {
        List<Object> command = new ArrayList<>(List.of("ssh", "-F", "none", "-p", port, "-i", folder.resolve(key)));
        Stream.of(
                        "BatchMode=yes",
                        "IdentitiesOnly=yes",
                        "IdentityAgent=none",
                        "StrictHostKeyChecking=accept-new",
                        "HostKeyAlias=game",
                        "LogLevel=ERROR",
                        "GlobalKnownHostsFile=/dev/null",
                        "UserKnownHostsFile=" + folder.resolve("known_hosts"))
                .forEach(option -> command.addAll(List.of("-o", option)));
        command.add("127.0.0.1");
        command.addAll(List.of(words));
        return Unchecked.get(
                () -> Run.builder(Map.of("TERM", "xterm"), command.toArray()).start());
    }

    public static Run finish(Process client, byte[] input) {
        return Unchecked.get(() -> {
            try (OutputStream in = client.getOutputStream()) {
                in.write(input);
            } catch (IOException e) {
                // It was turned away before it had read all, and says why.
            }
            String output = new String(client.getInputStream().readAllBytes(), UTF_8);
            return new Run(client.waitFor(), output);
        });
    }

    public Run run(String key, Object... words) {
        return finish(start(key, words), new byte[0]);
    }

    public Run deploy(String key, Path jar) {
        return finish(start(key, "deploy", "-"), Disk.bytes(jar));
    }
}
