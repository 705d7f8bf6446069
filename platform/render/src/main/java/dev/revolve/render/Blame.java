package dev.revolve.render;

import dev.revolve.render.drawlist.CheckedDrawList;
import dev.revolve.render.plan.PlanBuilder;
import dev.revolve.render.resource.MemoryLimits;
import dev.revolve.render.resource.Owner;
import dev.revolve.render.resource.Resource;
import dev.revolve.spi.backend.DeviceException;
import dev.revolve.spi.backend.OutOfDeviceMemoryException;
import dev.revolve.spi.stage.SceneFailure;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Decides which owner to end when the device can't do what it is asked. For the main thread. */
final class Blame {
    /** Whoever asks for the last of the memory is innocent if another holds this many times as much. */
    private static final int DWARFED = 4;

    /** Ending an owner is no use unless it holds this much, and this share of what is needed. */
    private static final long LEAST_BYTES = 1 << 20;

    private static final int LEAST_SHARE = 8;

    /** A frame with fewer triangles, in the platform's shaders, does not hang a GPU. */
    private static final long HEAVY_TRIANGLES = 100_000;

    private static final String USE_LESS =
            "Use fewer or smaller images, render targets and models, and close those that are no longer needed.";

    private final Supplier<List<Owner>> owners;
    private final PlanBuilder plans;

    Blame(Supplier<List<Owner>> owners, PlanBuilder plans) {
        this.owners = owners;
        this.plans = plans;
    }

    List<Owner> holdersOf(Resource resource) {
        return owners.get().stream().filter(owner -> owner.holds(resource)).toList();
    }

    /**
     * Ends one owner, or throws {@link DeviceException} if none is to blame.
     *
     * @param askers those for whom the memory was needed, if it was not for the frame as a whole
     */
    void forMemory(OutOfDeviceMemoryException lack, List<Owner> askers) {
        Comparator<Owner> byBytes = Comparator.comparingLong(this::bytesOf);
        Optional<Owner> largest = owners.get().stream()
                .max(byBytes)
                .filter(owner -> bytesOf(owner) >= Math.max(LEAST_BYTES, lack.bytes() / LEAST_SHARE));
        long most = largest.map(this::bytesOf).orElse(0L);
        Owner culprit = askers.stream()
                .max(byBytes)
                .filter(asker -> DWARFED * bytesOf(asker) >= most)
                .or(() -> largest)
                .orElseThrow(() -> new DeviceException(String.valueOf(lack.getMessage())));
        end(
                culprit,
                new SceneFailure(
                        lack.getMessage() + ", and it needs " + MemoryLimits.inMebibytes(bytesOf(culprit)) + " there",
                        USE_LESS));
    }

    private long bytesOf(Owner owner) {
        return owner.deviceBytes() + plans.deviceBytesOf(owner);
    }

    /** The owner whose part in the last frame may have hung the GPU. */
    Optional<Owner> heaviestDrawer() {
        return plans.drawLists().stream()
                .filter(drawList -> drawList.owner != null
                        && !drawList.isVoid()
                        && (drawList.hasOwnShader() || drawList.triangles() >= HEAVY_TRIANGLES))
                .max(Comparator.comparingLong(CheckedDrawList::triangles))
                .map(drawList -> drawList.owner);
    }

    void end(Owner owner, SceneFailure failure) {
        owner.fail(failure);
        plans.forgetText();
    }
}
