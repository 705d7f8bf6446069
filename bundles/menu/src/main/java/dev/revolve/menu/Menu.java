package dev.revolve.menu;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.input.MouseButton;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.SceneDescription;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.api.scene.SceneKind;
import dev.revolve.api.scene.SharedValues;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.ServiceScope;

/** Lists the scenes that are installed right now, and enters the one that the player picks. */
@Component(scope = ServiceScope.PROTOTYPE)
@SceneInfo(id = "menu", title = "Menu", kind = SceneKind.MENU)
public final class Menu implements Scene {
    private final MenuList list = new MenuList();
    private @Nullable SceneContext context;
    private @Nullable MenuView view;
    private List<? extends SceneDescription> listed = List.of();
    private String message = "";

    private record Saved(String selected, String message) {}

    @Override
    public void load(SceneContext sceneContext) {
        context = sceneContext;
        view = new MenuView(sceneContext.assets());
        sceneContext.setResolution(MenuView.WIDTH, MenuView.HEIGHT);
        refresh();
    }

    @Override
    public Command update(Tick tick) {
        if (!listed.equals(requireNonNull(context).scenes())) {
            refresh();
        }
        return Command.STAY;
    }

    private void refresh() {
        SceneContext game = requireNonNull(context);
        listed = game.scenes();
        list.setEntries(listed.stream()
                .filter(scene -> !scene.hidden() && scene.kind() != SceneKind.MENU)
                .sorted(Comparator.comparing(scene -> scene.kind() == SceneKind.CONFIG))
                .map(scene -> new MenuList.Entry(
                        scene.id(),
                        scene.title(),
                        scene.description().isEmpty() ? scene.bundleName() : scene.description(),
                        Optional.ofNullable(game.shared().find(bestKey(scene.id())))
                                .map(best -> "Best " + best)
                                .orElse("")))
                .toList());
    }

    @Override
    public Command input(InputEvent event) {
        switch (event) {
            case InputEvent.KeyDown down -> {
                return press(down.key(), down.repeat());
            }
            case InputEvent.MouseMove move -> list.selectRow(MenuView.rowAt(move.x(), move.y()));
            case InputEvent.MouseDown click -> {
                if (click.button() == MouseButton.LEFT && list.selectRow(MenuView.rowAt(click.x(), click.y()))) {
                    return choose();
                }
            }
            case InputEvent.Wheel wheel -> list.scroll(-wheel.dy());
            default -> {}
        }
        return Command.STAY;
    }

    private Command press(Key key, boolean repeat) {
        switch (key) {
            case UP, W -> list.move(-1);
            case DOWN, S, TAB -> list.move(1);
            case PAGE_UP -> list.move(-MenuList.ROWS);
            case PAGE_DOWN -> list.move(MenuList.ROWS);
            case HOME -> list.move(-list.size());
            case END -> list.move(list.size());
            case RETURN, KEYPAD_ENTER, SPACE -> {
                return repeat ? Command.STAY : choose();
            }
            default -> {}
        }
        return Command.STAY;
    }

    private Command choose() {
        return list.selected().equals(MenuList.QUIT)
                ? Command.EXIT
                : Command.push(list.selected().id());
    }

    /** A level may end with a {@code score}, which the menu shows and keeps the best of. */
    @Override
    public void resume(Values result) {
        String score = result.getString("score", "");
        message = score.isEmpty() ? "" : "You scored " + score;
        if (score.matches("-?\\d{1,18}")) {
            SharedValues shared = requireNonNull(context).shared();
            String key = bestKey(result.getString("scene", list.selected().id()));
            shared.put(key, Math.max(Long.parseLong(score), shared.getLong(key, Long.MIN_VALUE)));
        }
        refresh();
    }

    private static String bestKey(String id) {
        return "best." + id;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        requireNonNull(view).draw(canvas, list, message);
    }

    @Override
    public State save() {
        return State.of(new Saved(list.selected().id(), message));
    }

    @Override
    public void restore(State state) {
        Saved saved = state.read(new Saved("", ""));
        list.select(saved.selected());
        message = saved.message();
    }
}
