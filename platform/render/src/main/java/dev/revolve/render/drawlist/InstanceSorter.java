package dev.revolve.render.drawlist;

import static java.util.Objects.requireNonNull;

import dev.revolve.render.drawlist.CheckedDrawList.Draw;
import dev.revolve.render.drawlist.DrawGroups.Piece;
import dev.revolve.render.resource.Bounds;
import dev.revolve.render.resource.ResourceRegistry;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Culls a space's instances, and orders what is left into draws: solid things by group, then the others from far to
 * near. Instances stay where they are; what is sorted is items of four words, which name an instance and a material.
 */
final class InstanceSorter {
    private static final int ITEM_WORDS = CheckedDrawList.ITEM_WORDS;

    private static final int MAX_ITEMS = 1 << 22;

    private final CheckedDrawList drawList;
    private final Frustum frustum;
    private final DrawGroups groups;
    private final TerrainDraws terrain;

    /** For each piece in view, its instance and the piece. */
    private final IntList seenInstances = new IntList();

    private Piece[] seenPieces = new Piece[0];
    private long[] lateKeys = new long[16];
    private long[] groupKeys = new long[16];
    private int lateCount;

    InstanceSorter(
            ResourceRegistry registry,
            CheckedDrawList drawList,
            Frustum frustum,
            List<CheckedDrawList.Shading> shadings) {
        this.drawList = drawList;
        this.frustum = frustum;
        groups = new DrawGroups(registry, shadings);
        terrain = new TerrainDraws(frustum);
    }

    void sort(int first, int end) {
        groups.clear();
        lateCount = 0;
        int seen = cull(first, end);
        int[] items = drawList.items.reserve(drawList.items.size + seen * ITEM_WORDS);
        placeGroups();
        int[] instances = seenInstances.array;
        Piece[] pieces = seenPieces;
        for (int i = 0; i < seen; ) {
            Piece piece = pieces[i];
            if (piece.late || piece.terrain != null) {
                addSpecial(i++);
            } else {
                Draw group = groups.groups.get(piece.group);
                int item = group.firstItem;
                do {
                    putItem(items, item++, instances[i++], piece);
                } while (i < seen && piece.equals(pieces[i]));
                group.firstItem = item;
            }
        }
        addLate();
    }

    private int cull(int first, int end) {
        int[] words = drawList.instances.array;
        int seen = 0;
        long lastKind = 0;
        Piece firstPiece = null;
        for (int instance = first; instance < end; instance++) {
            int at = instance * SpaceRecorder.WORDS;
            long kind = DrawGroups.kindOf(words, at);
            if (firstPiece == null || kind != lastKind) {
                lastKind = kind;
                firstPiece = groups.firstPieceOf(kind);
            }
            // To draw what has its origin in view is never wrong, and that test is the cheaper.
            boolean sure = firstPiece.next == null && frustum.seesOrigin(words, at);
            if (sure && seen + end - instance <= seenPieces.length) {
                int more = endOfLikes(words, instance, end) - instance;
                for (int i = 0; i < more; i++) {
                    note(seen + i, instance + i, firstPiece);
                }
                firstPiece.seen += more;
                seen += more;
                instance += more - 1;
                continue;
            }
            for (Piece piece = firstPiece; piece != null; piece = piece.next) {
                if (sure || frustum.sees(requireNonNull(piece.bounds), words, at)) {
                    if (seen == seenPieces.length) {
                        grow(seen + end - instance);
                    }
                    note(seen++, instance, piece);
                    piece.seen++;
                }
            }
        }
        return seen;
    }

    /** Where the run ends of those that are plainly of this instance's kind, and have their origins in view. */
    private int endOfLikes(int[] words, int instance, int end) {
        int at = instance * SpaceRecorder.WORDS;
        int model = words[at + SpaceRecorder.MODEL];
        int tint = words[at + SpaceRecorder.TINT];
        int look = words[at + SpaceRecorder.LOOK];
        int handedness = words[at + SpaceRecorder.HANDEDNESS];
        int next = instance + 1;
        for (; next < end && handedness != 0; next++) {
            int other = next * SpaceRecorder.WORDS;
            int difference = (words[other + SpaceRecorder.MODEL] ^ model)
                    | (words[other + SpaceRecorder.TINT] ^ tint) >>> 24
                    | (words[other + SpaceRecorder.LOOK] ^ look)
                    | (words[other + SpaceRecorder.HANDEDNESS] ^ handedness);
            if (difference != 0 || !frustum.seesOrigin(words, other)) {
                break;
            }
        }
        return next;
    }

    private void note(int index, int instance, Piece piece) {
        seenInstances.array[index] = instance;
        // Most frames are like the last, and storing a reference costs more than comparing it.
        if (!piece.equals(seenPieces[index])) {
            seenPieces[index] = piece;
        }
    }

    private void grow(int likely) {
        CommandCursor.require(
                seenPieces.length < MAX_ITEMS, "its models have more than the limit of 4,194,304 parts in view");
        seenPieces = Arrays.copyOf(seenPieces, Math.min(MAX_ITEMS, Math.max(likely, 2 * seenPieces.length)));
        seenInstances.reserve(seenPieces.length);
    }

    /** Gives each solid group its draw and its range of items. */
    private void placeGroups() {
        groups.countItems();
        int count = groups.groupIndex.size();
        if (groupKeys.length < count) {
            groupKeys = new long[2 * count];
        }
        for (int i = 0; i < count; i++) {
            groupKeys[i] = groups.groupIndex.keyOf(i);
        }
        Arrays.sort(groupKeys, 0, count);
        for (int i = 0; i < count; i++) {
            Draw group = groups.groups.get(groups.groupIndex.numberOf(groupKeys[i]));
            if (group.items > 0) {
                group.firstItem = drawList.items.size / ITEM_WORDS;
                drawList.addDraw(group, group.firstItem).items = group.items;
                drawList.items.size += group.items * ITEM_WORDS;
            }
        }
    }

    private void addSpecial(int index) {
        Piece piece = seenPieces[index];
        if (!piece.late) {
            add(index, null);
            return;
        }
        int[] words = drawList.instances.array;
        int at = seenInstances.array[index] * SpaceRecorder.WORDS;
        Bounds bounds = requireNonNull(piece.bounds);
        int nearness = Float.floatToIntBits(-frustum.distanceAhead(
                Frustum.centre(bounds, words, at),
                Frustum.centre(bounds, words, at + 4),
                Frustum.centre(bounds, words, at + 8)));
        if (lateCount == lateKeys.length) {
            lateKeys = Arrays.copyOf(lateKeys, 2 * lateCount);
        }
        // The bits of a float, made to sort as the float does.
        int order = piece.byDistance ? nearness ^ (nearness >> 31 & Integer.MAX_VALUE) : Integer.MAX_VALUE;
        lateKeys[lateCount++] = (long) order << 32 | index;
    }

    private void addLate() {
        Arrays.sort(lateKeys, 0, lateCount);
        Draw last = null;
        int lastGroup = -1;
        for (int i = 0; i < lateCount; i++) {
            int index = (int) lateKeys[i];
            last = add(index, seenPieces[index].group == lastGroup ? last : null);
            lastGroup = seenPieces[index].group;
        }
    }

    /** Appends an item to a draw, or to a new one, and returns that draw if it can take more. */
    private @Nullable Draw add(int index, @Nullable Draw open) {
        Piece piece = seenPieces[index];
        int instance = seenInstances.array[index];
        int item = drawList.items.size / ITEM_WORDS;
        putItem(drawList.items.array, item, instance, piece);
        drawList.items.size += ITEM_WORDS;
        Draw group = groups.groups.get(piece.group);
        if (piece.terrain != null) {
            terrain.add(drawList, piece.terrain, group, item, instance * SpaceRecorder.WORDS);
            return null;
        }
        Draw draw = open != null ? open : drawList.addDraw(group, item);
        draw.items++;
        return draw;
    }

    private static void putItem(int[] items, int item, int instance, Piece piece) {
        int at = item * ITEM_WORDS;
        items[at] = instance;
        items[at + 1] = piece.color;
        items[at + 2] = piece.glowAndShine;
        items[at + 3] = piece.flags;
    }
}
