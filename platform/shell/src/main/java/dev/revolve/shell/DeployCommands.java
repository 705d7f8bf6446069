package dev.revolve.shell;

import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.deploy.KeptVersion;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.felix.service.command.CommandSession;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The commands of the redeploy pipeline. */
final class DeployCommands extends Commands {
    private static final String NAME = "A bundle's symbolic name.";

    DeployCommands(Platform platform, CommandSession session) {
        super(platform, session);
    }

    @Command(name = "deploy", description = "Add or replace bundles, all or none, while the game plays.")
    String deploy(@Parameters(paramLabel = "FILE", arity = "1..*") List<String> files) {
        return platform.get(Deployer.class)
                .deploy(files.stream().map(this::resolve).toList())
                .summary();
    }

    @Command(name = "undeploy", description = "Remove a bundle.")
    String undeploy(@Parameters(paramLabel = "NAME", description = NAME) String name) {
        return platform.get(Deployer.class).undeploy(name);
    }

    @Command(name = "rollback", description = "Go back to the version before, and drop the one that runs.")
    String rollback(@Parameters(paramLabel = "NAME", arity = "1..*", description = NAME) List<String> names) {
        return platform.get(Deployer.class).rollback(names);
    }

    @Command(name = "versions", description = "List the versions of a bundle that are kept.")
    String versions(@Parameters(paramLabel = "NAME", description = NAME) String name) {
        DateTimeFormatter time =
                DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());
        List<List<String>> rows = new ArrayList<>(List.of(List.of("#", "VERSION", "DEPLOYED", "STANDING", "FROM")));
        for (KeptVersion kept : platform.get(Deployer.class).versions(name)) {
            rows.add(List.of(
                    kept.serial() == 0 ? "-" : Integer.toString(kept.serial()),
                    kept.version(),
                    time.format(kept.time()),
                    (kept.current() ? "current, " : "") + kept.standing(),
                    kept.source()));
        }
        return table(rows);
    }
}
