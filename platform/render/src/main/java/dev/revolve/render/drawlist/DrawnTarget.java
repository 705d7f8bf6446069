package dev.revolve.render.drawlist;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Filter;
import dev.revolve.render.resource.Allocation;
import dev.revolve.render.resource.Owner;
import dev.revolve.render.resource.Pins;
import dev.revolve.render.resource.ResourceRegistry;
import dev.revolve.render.resource.TargetTexture;
import dev.revolve.spi.backend.Device;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A render target that a new device can fill again: from its draw list, whose resources it pins, or else from a copy of
 * its pixels. Guarded by the table of textures.
 */
public final class DrawnTarget extends TargetTexture {
    /** About what the buffers for its pictures take at first. */
    private static final long EMPTY_BYTES = 160 << 10;

    final Pins shows;

    /** Whether it is among the targets that await drawing. For the main thread. */
    boolean waiting;

    private final RenderTargets targets;
    private final Object lock;
    private final Owner owner;
    private final Consumer<CheckedDrawList> accept = this::accept;

    private volatile @Nullable TripleBuffer pictures;
    private int @Nullable [] copy;

    /** The heap that its pictures and its copy take. */
    private List<Allocation> charged = List.of();

    private long chargedBytes;

    /** The numbers of its latest picture, and of the one that the device holds. */
    private long latest;

    private long drawn = -1;

    DrawnTarget(ResourceRegistry registry, RenderTargets targets, Owner owner, int width, int height, Filter filter) {
        super(registry, width, height, filter);
        this.targets = targets;
        this.owner = owner;
        lock = registry.textures;
        shows = new Pins(registry, owner);
        pictures = new TripleBuffer(registry, owner);
    }

    public void draw(Consumer<Canvas> painter) {
        TripleBuffer buffers = pictures;
        if (buffers != null) {
            buffers.record(spec.width(), spec.height(), painter, accept);
            targets.changed(this);
        }
    }

    private void accept(CheckedDrawList picture) {
        picture.used.collect(picture);
        CommandCursor.require(!picture.used.resources.contains(this), "a render target is drawn into itself");
        synchronized (lock) {
            TripleBuffer buffers = pictures;
            if (buffers != null && isAlive()) {
                chargeFor(Math.max(0, buffers.bytes() - EMPTY_BYTES));
                shows.replace(picture.used.resources, picture.used.fonts);
                picture.number = ++latest;
                copy = null;
            }
        }
    }

    /** Throws {@link AssetException} if more than before passes the owner's limit. */
    private void chargeFor(long bytes) {
        if (bytes != chargedBytes) {
            List<Allocation> next = bytes == 0 ? List.of() : List.of(Allocation.onHeap(new Object(), bytes));
            owner.refund(charged);
            if (bytes > chargedBytes) {
                try {
                    owner.charge(next);
                } catch (AssetException e) {
                    owner.chargeAnyway(charged);
                    throw new AssetException("can't keep the render target's picture: " + e.getMessage(), e);
                }
            } else {
                owner.chargeAnyway(next);
            }
            charged = next;
            chargedBytes = bytes;
        }
    }

    @Override
    public List<Allocation> allocations() {
        return List.of(new Allocation(this, Allocation.Kind.TEXTURE, EMPTY_BYTES, spec.bytes()));
    }

    @Override
    protected void upload(Device device) {
        boolean empty = !resident;
        super.upload(device);
        drawn = empty ? -1 : drawn;
        if (copy == null) {
            targets.await(this);
        } else if (empty) {
            device.writeTexture(slot, 0, 0, spec.width(), spec.height(), copy);
        }
    }

    /** What is to be drawn into it, if anything. For the main thread. */
    @Nullable
    CheckedDrawList picture() {
        TripleBuffer buffers = pictures;
        CheckedDrawList picture = buffers == null || !resident ? null : buffers.latest();
        return picture == null || picture.isVoid() ? null : picture;
    }

    /** For the main thread. */
    public void markDrawn(CheckedDrawList picture) {
        drawn = picture.number;
    }

    /** Takes a copy of its pixels in place of its pins, if the device has its latest picture. For the main thread. */
    void copyFrom(Device device) {
        synchronized (lock) {
            if (resident && drawn == latest && isAlive()) {
                copy = device.readTarget(slot);
                List<Allocation> more = List.of(Allocation.onHeap(copy, spec.bytes()));
                owner.chargeAnyway(more);
                charged = Allocation.join(charged, more);
                chargedBytes += spec.bytes();
                shows.clear();
            }
        }
    }

    @Override
    protected void free() {
        synchronized (lock) {
            pictures = null;
            copy = null;
            chargeFor(0);
            targets.remove(this);
        }
    }
}
