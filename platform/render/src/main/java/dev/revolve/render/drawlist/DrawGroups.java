package dev.revolve.render.drawlist;

import static dev.revolve.render.drawlist.CommandCursor.choose;
import static dev.revolve.render.drawlist.CommandCursor.require;
import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.AlphaMode;
import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Depth;
import dev.revolve.render.drawlist.CheckedDrawList.Draw;
import dev.revolve.render.resource.Bounds;
import dev.revolve.render.resource.Geometry;
import dev.revolve.render.resource.LoadedModel;
import dev.revolve.render.resource.PackedMaterial;
import dev.revolve.render.resource.ResourceRegistry;
import dev.revolve.render.resource.TerrainGrid;
import dev.revolve.spi.backend.Blending;
import dev.revolve.spi.backend.Pool;
import dev.revolve.spi.render.DrawListException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Works out which parts of a space's models can share a draw call. A kind is a model in one look, and has a piece for
 * each of its parts; the pieces of any kinds that need the same state are in one group.
 */
final class DrawGroups {
    private static final Blend[] BLENDS = Blend.values();
    private static final Depth[] DEPTHS = Depth.values();
    private static final long MIRRORED = 1 << 16;
    private static final long TRANSLUCENT = 1 << 17;

    /** One part of a kind. The next part's is {@link #next}. */
    static final class Piece {
        @Nullable
        Piece next;

        @Nullable
        Bounds bounds;

        @Nullable
        TerrainGrid terrain;

        int group;

        /** Whether it is drawn after the solid things, and then whether by its distance. */
        boolean late;

        boolean byDistance;
        int color;
        int glowAndShine;
        int flags;

        /** How often it is in view. */
        int seen;
    }

    /** Each has the state for its group's draws. */
    final Pool<Draw> groups = new Pool<>(Draw::new);

    /** Their keys sort by shader, state, texture and mesh, which is the cheapest order to draw in. */
    final LongIndex groupIndex = new LongIndex();

    private final ResourceRegistry registry;
    private final List<CheckedDrawList.Shading> shadings;
    private final LongIndex kindIndex = new LongIndex();
    private final Pool<Piece> pieces = new Pool<>(Piece::new);
    private final List<Piece> kinds = new ArrayList<>();

    DrawGroups(ResourceRegistry registry, List<CheckedDrawList.Shading> shadings) {
        this.registry = registry;
        this.shadings = shadings;
    }

    void clear() {
        for (int i = 0; i < groups.size(); i++) {
            groups.get(i).mesh = null;
            groups.get(i).texture = null;
        }
        groups.clear();
        groupIndex.clear();
        kindIndex.clear();
        kinds.clear();
        pieces.clear();
    }

    /** Gives each solid group the number of its pieces in view. */
    void countItems() {
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            groups.get(piece.group).items += piece.late || piece.terrain != null ? 0 : piece.seen;
        }
    }

    static long kindOf(int[] words, int at) {
        int model = words[at + SpaceRecorder.MODEL];
        int handedness = words[at + SpaceRecorder.HANDEDNESS];
        return (long) words[at + SpaceRecorder.LOOK] << 32
                | (model >>> 16 == 0 ? model : 0)
                | (words[at + SpaceRecorder.TINT] >>> 24 == 0xFF ? 0 : TRANSLUCENT)
                | (handedness < 0 || (handedness == 0 && Frustum.mirrors(words, at)) ? MIRRORED : 0);
    }

    Piece firstPieceOf(long kind) {
        int number = kindIndex.numberOf(kind);
        if (number == kinds.size()) {
            kinds.add(describe(kind));
        }
        return kinds.get(number);
    }

    private Piece describe(long kind) {
        LoadedModel model = registry.models.find((int) kind & 0xFFFF);
        if (model == null) {
            throw new DrawListException("it draws a model that was freed or never loaded");
        }
        Geometry geometry = model.geometry;
        Piece later = null;
        for (int part = Math.max(1, geometry.parts.length) - 1; part >= 0; part--) {
            Piece piece = describe(kind, geometry, part, model.materialOf(geometry, part));
            piece.next = later;
            later = piece;
        }
        return requireNonNull(later);
    }

    private Piece describe(long kind, Geometry geometry, int part, PackedMaterial material) {
        int asked = (int) (kind >>> 32);
        Blend blend = choose(BLENDS, asked & 0xF, "a blend mode is unknown");
        Depth depth = choose(DEPTHS, asked >> SpaceRecorder.DEPTH_SHIFT & 0xF, "a depth mode is unknown");
        int shading = asked >>> SpaceRecorder.SHADING_SHIFT;
        require(shading <= shadings.size(), "a model uses a shader that was not set");
        boolean solid = blend == Blend.ALPHA && material.alphaMode() != AlphaMode.BLEND && (kind & TRANSLUCENT) == 0;
        // A shader may give a solid thing an alpha.
        Blending blending = solid && shading == 0 ? Blending.OFF : CheckedDrawList.blendingOf(blend);
        int state = blending.ordinal()
                | (depth != Depth.OFF ? Draw.TESTS_DEPTH : 0)
                | (solid && depth == Depth.NORMAL ? Draw.WRITES_DEPTH : 0)
                | (material.doubleSided() ? 0 : Draw.CULLS_BACK)
                | ((kind & MIRRORED) != 0 ? Draw.MIRRORED : 0)
                | (material.alphaMode() == AlphaMode.MASK ? Draw.HAS_HOLES : 0);
        Piece piece = pieces.add();
        piece.terrain = geometry instanceof TerrainGrid grid ? grid : null;
        piece.bounds = piece.terrain != null ? geometry.bounds : geometry.parts[part].bounds();
        piece.late = (state & Draw.WRITES_DEPTH) == 0;
        piece.byDistance = depth != Depth.OFF;
        piece.seen = 0;
        piece.color = material.color();
        piece.glowAndShine = material.glowAndShine();
        piece.flags = material.flags();
        piece.group = groupIndex.numberOf((long) shading << 52
                | (long) state << 44
                | (long) material.texture().slot << 28
                | (long) geometry.slot << 12
                | part);
        if (piece.group == groups.size()) {
            Draw group = groups.add();
            group.mesh = geometry;
            group.texture = material.texture();
            group.shading = shading == 0 ? null : shadings.get(shading - 1);
            group.state = state;
            group.firstIndex = piece.terrain != null ? 0 : geometry.parts[part].firstIndex();
            group.indexCount = piece.terrain != null ? 0 : geometry.parts[part].indexCount();
            group.items = 0;
        }
        return piece;
    }
}
