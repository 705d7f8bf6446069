package dev.revolve.scenes;

import dev.revolve.api.display.Display;
import dev.revolve.api.storage.Options;
import dev.revolve.launcher.spi.Launch;
import dev.revolve.launcher.spi.MainThread;
import dev.revolve.spi.audio.AudioSystem;
import dev.revolve.spi.deploy.Deployer;
import dev.revolve.spi.fault.CrashMarks;
import dev.revolve.spi.fault.Faults;
import dev.revolve.spi.render.Renderer;
import dev.revolve.spi.stage.Probation;
import dev.revolve.spi.stage.SaveStore;
import dev.revolve.spi.ui.UiKit;
import dev.revolve.spi.window.Window;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.runtime.ServiceComponentRuntime;

/** What the parts of the scene manager use of the rest of the platform. */
record Services(
        BundleContext context,
        Launch launch,
        MainThread mainThread,
        Window window,
        Renderer renderer,
        Display display,
        AudioSystem audio,
        SaveStore saves,
        Options options,
        UiKit ui,
        PlayerControls controls,
        CrashMarks marks,
        Faults faults,
        ServiceComponentRuntime components,
        Screen screen,
        Supplier<@Nullable Probation> probation,
        Supplier<@Nullable Deployer> deployer) {
    /** The judge of this bundle's version, if a fault would bring an earlier one back. */
    Optional<Probation> probationOf(Bundle bundle) {
        return Optional.ofNullable(probation.get()).filter(judge -> judge.covers(bundle));
    }
}
