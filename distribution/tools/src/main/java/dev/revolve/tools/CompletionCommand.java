package dev.revolve.tools;

import static java.util.Objects.requireNonNull;

import aQute.bnd.annotation.spi.ServiceProvider;
import dev.revolve.launcher.spi.Tool;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code revolve completion}. */
@ServiceProvider(Tool.class)
@Command(
        name = "completion",
        description = "Prints the completion script for bash and zsh. Use it with: source <(revolve completion)")
public final class CompletionCommand implements Tool {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public Integer call() {
        System.out.println(
                AutoComplete.bash("revolve", requireNonNull(spec).root().commandLine()));
        return 0;
    }
}
