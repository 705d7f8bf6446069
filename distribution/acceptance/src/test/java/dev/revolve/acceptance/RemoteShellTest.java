package dev.revolve.acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Run;
import dev.revolve.harness.Ssh;
import dev.revolve.harness.Transcript;
import dev.revolve.harness.Unchecked;
import dev.revolve.harness.Usage;
import dev.revolve.harness.WebServer;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The remote shell, with OpenSSH's client on loopback. */
class RemoteShellTest extends Scenario {
    @Test
    void keysDoWhatTheyMayAndNoMore() throws IOException {
        Ssh ssh = new Ssh(dir.resolve("ssh"));
        Path keys = Disk.write(
                home().resolve("authorized_keys"),
                String.join(
                        "\r\n",
                        "\uFEFF# the team",
                        "admin " + ssh.newKey("boss", "ecdsa"),
                        ssh.newKey("artist", "ed25519"),
                        "restrict,bundles=\"team.,other.\" " + ssh.newKey("team", "rsa"),
                        "from=\"10.0.0.1\" " + ssh.newKey("elsewhere", "ed25519")));
        ssh.newKey("stranger", "ed25519");
        Game game = headless("--ssh", "0");
        ssh.await(game);
        game.await("authorized_keys:5: The option from=");

        assertThat(new Usage(game.process().toHandle()).networkSockets())
                .singleElement()
                .asString()
                .as("it listens on loopback")
                .containsPattern("0100007F:\\w+ 0+:0000 0A");
        assertThat(ssh.run("stranger", "status").failed()).contains("Permission denied (publickey)");
        assertThat(ssh.run("elsewhere", "status").failed()).contains("Permission denied");

        deploysAndRollsBack(ssh, game);
        refusesWhatAKeyMayNotDo(ssh, game);
        survivesCutAndSimultaneousUploads(ssh, game);
        givesAnAdministratorTheShell(ssh);

        Disk.write(keys, Disk.text(keys).replaceAll(".* artist\r\n", ""));
        assertThat(ssh.run("artist", "status").failed()).contains("Permission denied");
        assertThat(Disk.text(home().resolve("logs/audit.0.log")))
                .containsPattern(
                        "artist SHA256:\\S+ as \\S+@127\\.0\\.0\\.1:\\d+: Deployed level 1\\.0\\.0 \\(#1\\)\\. SHA-256 \\p{XDigit}{64}")
                .containsPattern("artist .*: Rolled back to level")
                .containsPattern("team .*: deploy - -> refused: This key may not change level")
                .containsPattern("boss .*: lb -s");
        assertThat(Files.getPosixFilePermissions(home().resolve("ssh_host_key")))
                .allMatch(each -> each.name().startsWith("OWNER"));

        assertThat(Product.revolve("--headless", "--home", dir.resolve("second"), "--ssh", ssh.port())
                        .failed())
                .contains("can't listen on 127.0.0.1:" + ssh.port());
        game.close();
        ssh.await(headless("--ssh", "127.0.0.1:0"));
        assertThat(ssh.run("team", "versions level").ok())
                .as("the host key is the same")
                .contains("ssh:artist");
    }

    private void deploysAndRollsBack(Ssh ssh, Game game) {
        assertThat(ssh.deploy("artist", Fixture.java("level", RED).jar(dir)).ok())
                .contains("Deployed level");
        game.run("go level; press Right 5");
        ssh.deploy("artist", Fixture.c("level", GREEN).jar(dir)).ok();
        assertThat(game.shot().background()).isEqualTo(GREEN);
        assertThat(ssh.deploy(
                                "artist",
                                Fixture.java("level", BLUE)
                                        .in("load", "throw new Exception(\"no door\");")
                                        .jar(dir))
                        .failed())
                .contains("no door", "Nothing was changed");
        assertThat(ssh.run("artist", "rollback level").ok()).contains("Rolled back");
        assertThat(game.shot().background()).isEqualTo(RED);
        assertThat(ssh.run("artist", "status --json").ok()).contains("\"scene\":\"level\"");
    }

    private void refusesWhatAKeyMayNotDo(Ssh ssh, Game game) throws IOException {
        Path marker = dir.resolve("marker");
        for (String command : List.of(
                "lb",
                "status; quit",
                "versions ((new java.io.File " + marker + ") createNewFile)",
                "deploy " + Fixture.java("local", RED).jar(dir))) {
            assertThat(ssh.run("artist", command).failed()).contains("administrator");
        }
        assertThat(marker).doesNotExist();
        assertThat(ssh.run("artist", "-T").failed()).contains("Only an administrator's key gets the shell");
        assertThat(ssh.deploy("artist", Product.ROOT.resolve("platform/dev.revolve.scenes.jar"))
                        .failed())
                .contains("part of the platform");
        assertThat(ssh.run("artist", "rollback dev.revolve.scenes").failed()).contains("part of the platform");
        assertThat(ssh.deploy("team", Fixture.java("level", BLUE).jar(dir)).failed())
                .contains("may not change level", "team. or other.");
        assertThat(ssh.run("team", "rollback level").failed()).contains("may not change level");
        assertThat(game.shot().background()).isEqualTo(RED);

        try (WebServer behind = new WebServer(dir)) {
            String address = URI.create(behind.url()).getAuthority();
            assertThat(ssh.run("boss", "-W", address).failed()).contains("forwarding failed");
            assertThat(ssh.run("boss", "-N", "-o", "ExitOnForwardFailure=yes", "-R", "127.0.0.1:0:" + address)
                            .failed())
                    .contains("forwarding failed");
        }
        assertThat(ssh.run("boss", "-s", "sftp").failed()).contains("subsystem request failed");
    }

    private void survivesCutAndSimultaneousUploads(Ssh ssh, Game game) throws IOException {
        byte[] noise = new byte[3 << 20];
        new Random(1).nextBytes(noise);
        byte[] large = Disk.bytes(Fixture.java("level", BLUE)
                .with(bundle -> bundle.resource("noise", noise))
                .jar(dir));
        byte[] half = Arrays.copyOf(large, large.length / 2);
        assertThat(Ssh.finish(ssh.start("artist", "deploy -"), half).failed()).contains("truncated");

        Path uploads = home().resolve("cache/uploads");
        Process stalled = ssh.start("artist", "deploy -");
        stalled.getOutputStream().write(half);
        stalled.getOutputStream().flush();
        Unchecked.await("the upload has begun", () -> !Disk.filesIn(uploads).isEmpty());
        List<CompletableFuture<Run>> both =
                Stream.of("team.one", "other.two")
                        .map(name -> Fixture.java(name, GREEN).jar(dir))
                        .toList()
                        .stream()
                        .map(jar -> CompletableFuture.supplyAsync(
                                () -> ssh.deploy("team", jar), task -> new Thread(task).start()))
                        .toList();
        assertThat(both).allSatisfy(deploy -> assertThat(deploy.join().ok()).contains("Deployed"));
        stalled.toHandle().destroyForcibly();
        Unchecked.await("the cut upload is gone", () -> uploads.toFile().list().length == 0);

        assertThat(game.run("scenes")).contains("team.one", "other.two");
        assertThat(game.shot().background()).isEqualTo(RED);
    }

    private static void givesAnAdministratorTheShell(Ssh ssh) throws IOException {
        assertThat(ssh.run("boss", "lb -s | grep menu").ok())
                .contains("dev.revolve.menu")
                .doesNotContain("bricks");
        assertThat(ssh.run("boss", "go nowhere").failed()).contains("Unknown scene");
        assertThat(Ssh.finish(ssh.start("boss", "-T"), "go menu\nstatus --json".getBytes(UTF_8))
                        .ok())
                .contains("\"scene\":\"menu\"");

        Process terminal = ssh.start("boss", "-tt");
        Transcript screen = new Transcript(terminal);
        screen.await(0, "Revolve's shell");
        terminal.getOutputStream().write("scen\t\r".getBytes(UTF_8));
        terminal.getOutputStream().flush();
        screen.await(0, "dev.revolve.bricks");
        terminal.getOutputStream().write("exit\r".getBytes(UTF_8));
        terminal.getOutputStream().flush();
        assertThat(terminal.onExit().join().exitValue()).isZero();
    }

    @Test
    void nothingListensByDefault() {
        Game game = headless();
        game.ok("go comets");

        assertThat(new Usage(game.process().toHandle()).networkSockets()).isEmpty();
        assertThat(game.ok("lb -s")).doesNotContain("dev.revolve.remote");
        assertThat(home().resolve("ssh_host_key")).doesNotExist();
    }
}
