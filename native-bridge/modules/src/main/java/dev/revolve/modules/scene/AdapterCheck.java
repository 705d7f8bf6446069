package dev.revolve.modules.scene;

import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.nativecode.NativeCheck;
import dev.revolve.spi.nativecode.OptionalAdapter;
import dev.revolve.spi.stage.SceneFailure;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Refuses a bundle whose adapter this game was made without, and has the adapters that are there try the others. */
@Component(property = "service.ranking:Integer=1")
public final class AdapterCheck implements NativeCheck {
    private final BundleContext context;

    @Reference(target = "(adapter=*)")
    private volatile List<NativeCheck> adapters = List.of();

    @Activate
    public AdapterCheck(BundleContext context) {
        this.context = context;
    }

    @Override
    public void verify(Bundle bundle) {
        missingAdapter(bundle, context).ifPresent(missing -> {
            throw new FaultException(Fault.of(bundle, missing.problem(), missing.remedy()));
        });
        adapters.forEach(adapter -> adapter.verify(bundle));
    }

    static Optional<SceneFailure> missingAdapter(Bundle bundle, BundleContext context) {
        return Arrays.stream(OptionalAdapter.values())
                .filter(adapter -> bundle.getHeaders("").get(adapter.header()) != null)
                .filter(adapter -> Arrays.stream(context.getBundles())
                        .noneMatch(each -> adapter.bundleName().equals(each.getSymbolicName())))
                .findFirst()
                .map(adapter -> new SceneFailure(
                        "this game was made without the part that runs " + adapter.runs(),
                        "Make the game with 'revolve dist --with " + adapter.word() + "'."));
    }
}
