package dev.revolve.arena;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.arena.Bots;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.input.Key;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.Scene;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.SceneInfo;
import dev.revolve.api.scene.SharedValues;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ServiceScope;

/** The level: pick two teams, and watch them or play one. Its arguments are the {@link Terms}. */
@Component(scope = ServiceScope.PROTOTYPE)
@SceneInfo(
        id = "arena",
        title = "Pod arena",
        order = 50,
        description = "Watch bots in C, Rust and Java play ball, or take them on.")
public final class ArenaLevel implements Scene {
    private static final int FAST_TICKS = 8;

    /** How long the result shows before a match that a tool asked for is handed back. */
    private static final int RESULT_TICKS = 3 * Tick.RATE;

    private final Bots bots;
    private final Office office;
    private final Human human = new Human();
    private final Lobby lobby;
    private Terms terms = Terms.read(Values.EMPTY, 0);
    private @Nullable ArenaView view;
    private @Nullable Match match;
    private @Nullable SharedValues shared;
    private int bestGoals;
    private boolean forTool;
    private boolean showDrawing;
    private boolean paused;
    private int ticksOver;

    private record Saved(
            Terms terms,
            Pitch.@Nullable Saved pitch,
            List<Integer> goals,
            List<String> forfeits,
            boolean showDrawing,
            boolean paused) {}

    @Activate
    public ArenaLevel(@Reference Bots bots, @Reference Office office) {
        this.bots = bots;
        this.office = office;
        lobby = new Lobby(bots, human);
    }

    @Override
    public void load(SceneContext context) {
        context.setResolution(ArenaView.WIDTH, ArenaView.HEIGHT);
        view = new ArenaView(context.assets());
        shared = context.shared();
        Values arguments = context.arguments();
        terms = Terms.read(arguments, context.seed());
        forTool = arguments.getBoolean("for-tool", false);
        showDrawing = arguments.getBoolean("debug", false);
        lobby.choose(terms.ids(), terms.pods());
        if (!terms.ids().contains("")) {
            start(terms.seed());
        }
    }

    private void start(long seed) {
        endMatch();
        terms = terms.with(List.of(lobby.ids), seed, lobby.pods);
        try {
            if (terms.ids().stream().allMatch(Human.ID::equals)) {
                throw new IllegalArgumentException("only one side can be yours; deploy a bot, or pick one");
            }
            match = new Match(terms, bots, human);
        } catch (IllegalArgumentException e) {
            lobby.problem = String.valueOf(e.getMessage());
        }
    }

    private void endMatch() {
        if (match != null) {
            match.close();
        }
        match = null;
        paused = false;
        ticksOver = 0;
    }

    @Override
    public Command input(InputEvent event) {
        if (match == null) {
            switch (event) {
                case InputEvent.KeyDown down -> {
                    return pressInLobby(down.key(), down.repeat());
                }
                case InputEvent.MouseMove move ->
                    lobby.row = ArenaView.rowAt(move.x(), move.y()).orElse(lobby.row);
                case InputEvent.MouseDown click ->
                    ArenaView.rowAt(click.x(), click.y()).ifPresent(row -> {
                        lobby.row = row;
                        pressInLobby(
                                row == Lobby.START_ROW
                                        ? Key.RETURN
                                        : click.x() < ArenaView.WIDTH / 2f ? Key.LEFT : Key.RIGHT,
                                false);
                    });
                default -> {}
            }
        } else if (event instanceof InputEvent.KeyDown down && !down.repeat()) {
            return pressInMatch(down.key(), match);
        }
        return Command.STAY;
    }

    private Command pressInLobby(Key key, boolean repeat) {
        switch (key) {
            case UP, W -> lobby.move(-1);
            case DOWN, S, TAB -> lobby.move(1);
            case LEFT, A -> lobby.turn(-1);
            case RIGHT, D -> lobby.turn(1);
            case RETURN, KEYPAD_ENTER, SPACE -> {
                if (!repeat) {
                    start(terms.seed());
                }
            }
            case ESCAPE -> {
                return repeat ? Command.STAY : Command.pop(Values.of("scene", "arena"));
            }
            default -> {}
        }
        return Command.STAY;
    }

    private Command pressInMatch(Key key, Match playing) {
        switch (key) {
            case D -> showDrawing = !showDrawing;
            case P -> paused = !paused;
            case R -> {
                if (!forTool) {
                    start(terms.seed() + 1);
                }
            }
            case RETURN, KEYPAD_ENTER -> {
                return playing.isOver() ? leave(playing) : Command.STAY;
            }
            case ESCAPE -> {
                if (forTool) {
                    return leave(playing);
                }
                endMatch();
            }
            default -> {}
        }
        return Command.STAY;
    }

    /** The score is the player's goals, if the player took part. */
    private Command leave(Match played) {
        if (forTool) {
            played.close();
            office.post(played.outcome());
        }
        int side = terms.ids().indexOf(Human.ID);
        Values result = Values.of("scene", "arena");
        return Command.pop(side < 0 ? result : result.with("score", played.pitch.score[side]));
    }

    @Override
    public Command update(Tick tick) {
        lobby.refresh();
        Match playing = match;
        if (playing == null || paused) {
            return Command.STAY;
        }
        if (playing.isOver()) {
            return forTool && ++ticksOver > RESULT_TICKS ? leave(playing) : Command.STAY;
        }
        int side = terms.ids().indexOf(Human.ID);
        human.listen(tick.input(), Math.max(0, side));
        playing.play(tick.input().down(Key.F) ? FAST_TICKS : 1);
        if (side >= 0 && playing.pitch.score[side] > bestGoals) {
            bestGoals = playing.pitch.score[side];
            requireNonNull(shared).put("score.arena", bestGoals);
        }
        for (Seat seat : playing.seats) {
            if (seat.forfeit != null && seat.entrant != null && !forTool) {
                seat.entrant.report("has forfeited: " + seat.forfeit);
            }
        }
        return Command.STAY;
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        if (match == null) {
            requireNonNull(view).drawLobby(canvas, lobby);
        } else {
            requireNonNull(view).drawMatch(canvas, match, lobby, human, showDrawing, paused);
        }
    }

    @Override
    public State save() {
        Match playing = match;
        Terms chosen = terms.with(List.of(lobby.ids), terms.seed(), lobby.pods);
        return State.of(
                playing == null
                        ? new Saved(chosen, null, List.of(), List.of(), showDrawing, false)
                        : new Saved(
                                playing.terms,
                                playing.pitch.save(),
                                playing.goals,
                                Arrays.stream(playing.seats)
                                        .map(seat -> requireNonNullElse(seat.forfeit, ""))
                                        .toList(),
                                showDrawing,
                                paused));
    }

    /** The match goes on where it stood, and its bots are initialised anew. */
    @Override
    public void restore(State state) {
        Saved saved = state.read(new Saved(terms, null, List.of(), List.of(), showDrawing, false));
        endMatch();
        terms = saved.terms();
        lobby.choose(terms.ids(), terms.pods());
        Pitch.Saved pitch = saved.pitch();
        if (pitch != null) {
            start(terms.seed());
            if (match != null) {
                match.pitch.restore(pitch);
                match.goals.addAll(saved.goals());
                for (Seat seat : match.seats) {
                    String forfeit = saved.forfeits().get(seat.side);
                    seat.forfeit = forfeit.isEmpty() ? null : forfeit;
                }
            }
        }
        showDrawing = saved.showDrawing();
        paused = saved.paused();
    }

    @Override
    public void close() {
        endMatch();
    }
}
