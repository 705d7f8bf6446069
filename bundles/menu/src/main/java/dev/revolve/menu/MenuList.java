package dev.revolve.menu;

import java.util.List;
import java.util.stream.Stream;

/** The menu's entries, the selected one, and the window of them that is in view. */
final class MenuList {
    static final int ROWS = 5;
    static final Entry QUIT = new Entry("", "Quit", "Leave the game", "");

    record Entry(String id, String title, String detail, String badge) {}

    private List<Entry> entries = List.of(QUIT);
    private int selected;
    private int firstInView;
    private float wheel;

    /** The selection stays with its scene, or else at its place. */
    void setEntries(List<Entry> scenes) {
        String id = entries.size() == 1 ? null : selected().id();
        entries = Stream.concat(scenes.stream(), Stream.of(QUIT)).toList();
        move(0);
        if (id != null) {
            select(id);
        }
    }

    void select(String id) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).id().equals(id)) {
                move(i - selected);
            }
        }
    }

    /** Says whether there is an entry in that row of the view. */
    boolean selectRow(int row) {
        boolean exists = row >= 0 && row < rowsInView();
        if (exists) {
            selected = firstInView + row;
        }
        return exists;
    }

    void move(int by) {
        selected = Math.clamp((long) selected + by, 0, entries.size() - 1);
        firstInView = Math.clamp(firstInView, selected - ROWS + 1, selected);
        firstInView = Math.clamp(firstInView, 0, entries.size() - rowsInView());
    }

    /** A touchpad sends small parts of a notch. */
    void scroll(float notches) {
        wheel += notches;
        move((int) wheel);
        wheel %= 1;
    }

    Entry selected() {
        return entries.get(selected);
    }

    Entry inRow(int row) {
        return entries.get(firstInView + row);
    }

    int rowsInView() {
        return Math.min(ROWS, entries.size());
    }

    int firstInView() {
        return firstInView;
    }

    int size() {
        return entries.size();
    }
}
