package dev.revolve.render.resource;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Packs rectangles into a square that doubles when it is full. A cell that is given back is used again. */
final class ShelfPacker {
    private static final int HEIGHT_STEP = 4;

    record Cell(int x, int y, int width, int height) {}

    private static final class Shelf {
        int y;
        int height;
        int used;
    }

    private final List<Shelf> shelves = new ArrayList<>();
    private final Map<Long, Deque<Cell>> returned = new HashMap<>();
    private final int largestSide;
    private int side;
    private int bottom;

    ShelfPacker(int firstSide, int largestSide) {
        side = firstSide;
        this.largestSide = largestSide;
    }

    int side() {
        return side;
    }

    /** Null if there is no room. */
    @Nullable
    Cell take(int width, int height) {
        Deque<Cell> fitting = returned.get((long) width << 32 | height);
        if (fitting != null && !fitting.isEmpty()) {
            return fitting.pop();
        }
        Shelf shelf = shelfFor(width, height);
        while (shelf == null && side < largestSide) {
            side *= 2;
            shelf = shelfFor(width, height);
        }
        if (shelf == null) {
            return null;
        }
        shelf.used += width;
        return new Cell(shelf.used - width, shelf.y, width, height);
    }

    private @Nullable Shelf shelfFor(int width, int height) {
        int rounded = Math.ceilDiv(height, HEIGHT_STEP) * HEIGHT_STEP;
        for (Shelf shelf : shelves) {
            if (shelf.height >= height && shelf.height <= rounded + rounded / 2 && shelf.used + width <= side) {
                return shelf;
            }
        }
        if (bottom + rounded > side || width > side) {
            return null;
        }
        Shelf shelf = new Shelf();
        shelf.y = bottom;
        shelf.height = rounded;
        bottom += rounded;
        shelves.add(shelf);
        return shelf;
    }

    void giveBack(Cell cell) {
        returned.computeIfAbsent((long) cell.width << 32 | cell.height, _ -> new ArrayDeque<>())
                .push(cell);
    }
}
