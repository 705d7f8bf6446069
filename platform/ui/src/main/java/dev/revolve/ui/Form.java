package dev.revolve.ui;

import dev.revolve.spi.backend.Pool;

/** The widgets of one step, in their boxes. */
final class Form {
    private static final float MARGIN = 24;

    final Pool<Widget> widgets = new Pool<>(Widget::new);
    final Pool<Box> boxes = new Pool<>(Box::new);
    String notice = "";
    float width = 1;
    float height = 1;

    void clear() {
        widgets.clear();
        boxes.clear();
        notice = "";
    }

    /** The last dialog, which alone takes input, or -1. */
    int dialog() {
        for (int i = boxes.size() - 1; i >= 0; i--) {
            if (boxes.get(i).kind == Box.Kind.DIALOG) {
                return i;
            }
        }
        return -1;
    }

    boolean takesFocus(int index) {
        int dialog = dialog();
        return index >= 0
                && index < widgets.size()
                && widgets.get(index).kind.takesFocus()
                && (dialog < 0 || widgets.get(index).box == dialog);
    }

    /** The widget that takes the focus at a point, or -1. */
    int at(float x, float y) {
        for (int i = widgets.size() - 1; i >= 0; i--) {
            Widget widget = widgets.get(i);
            Box box = boxes.get(widget.box);
            float top = box.topOf(widget);
            if (x >= widget.x
                    && x < widget.x + widget.width
                    && y >= Math.max(top, box.y)
                    && y < Math.min(top + widget.height, box.y + box.height)
                    && takesFocus(i)) {
                return i;
            }
        }
        return -1;
    }

    /** The nearest that lies to one side in its row, or in the nearest row above or below; or -1. */
    int neighbour(int index, int dx, int dy) {
        Widget from = widgets.get(index);
        int best = -1;
        float nearest = Float.MAX_VALUE;
        for (int i = 0; i < widgets.size(); i++) {
            Widget to = widgets.get(i);
            float across = to.x + to.width / 2 - from.x - from.width / 2;
            float down = unscrolledTop(to) - unscrolledTop(from);
            boolean thatWay = dy != 0 ? down * dy > 0 : across * dx > 0 && down < from.height && -down < to.height;
            // Going up or down comes to the tab that is open.
            float distance = dy != 0
                    ? Math.abs(down) * 1000
                            + (to.kind == Widget.Kind.TAB && to.on ? 0 : 1 + Math.abs(to.x - from.x) / 4)
                    : Math.abs(across);
            if (i != index && thatWay && distance < nearest && takesFocus(i)) {
                best = i;
                nearest = distance;
            }
        }
        return best;
    }

    /** What scrolls counts as within its box, so that the next box comes after all of it. */
    private float unscrolledTop(Widget widget) {
        float top = boxes.get(widget.box).y + widget.y;
        for (int i = 0; i < boxes.size(); i++) {
            Box other = boxes.get(i);
            top += other.y + other.height <= boxes.get(widget.box).y
                    ? Math.max(0, other.contentHeight - other.height)
                    : 0;
        }
        return top;
    }

    void layOut(Style style) {
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            if (box.kind != Box.Kind.AREA) {
                box.width = Math.min(box.width, width - 2 * (MARGIN + Style.PADDING));
                box.x = Math.round((width - box.width) / 2);
            }
            layOut(box, style);
            if (box.kind != Box.Kind.AREA) {
                box.height = Math.min(box.contentHeight, height - 2 * (MARGIN + Style.PADDING) - box.titleHeight());
                box.y = Math.round((height - box.height + box.titleHeight()) / 2);
            }
        }
    }

    private void layOut(Box box, Style style) {
        float top = 0;
        box.contentHeight = 0;
        for (int i = box.first; i < box.end; i++) {
            Widget widget = widgets.get(i);
            float gap = widget.kind == Widget.Kind.CARD ? Style.CARD_GAP : Style.GAP;
            if (widget.column == 0 && i > box.first) {
                top = box.contentHeight + (widget.kind == Widget.Kind.ITEM ? 2 : gap);
            }
            widget.width = (box.width - gap * (widget.columns - 1)) / widget.columns;
            widget.x = box.x + widget.column * (widget.width + gap);
            widget.y = top;
            widget.height = switch (widget.kind) {
                case LABEL -> style.regular().height(widget.label, Style.TEXT, widget.width) + Style.GAP;
                case CARD -> Math.round(widget.width / Style.CARD_ASPECT) + Style.CARD_TEXT_HEIGHT;
                default -> Style.CONTROL_HEIGHT;
            };
            box.contentHeight = Math.max(box.contentHeight, top + widget.height);
        }
    }
}
