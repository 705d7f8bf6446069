package dev.revolve.arena;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Bots;
import dev.revolve.api.arena.Entrant;
import dev.revolve.api.arena.Session;
import dev.revolve.api.arena.Setup;
import dev.revolve.api.arena.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One match between two bots. It is played, read and closed by one thread, between whose calls nothing changes. */
final class Match implements AutoCloseable {
    /** For Init, which includes the start of a process, and for Dispose. */
    private static final Duration SLOW_CALL_LIMIT = Duration.ofSeconds(3);

    final Terms terms;
    final Pitch pitch;
    final Seat[] seats = new Seat[2];

    /** The tick of each goal, negated for the right side. */
    final List<Integer> goals = new ArrayList<>();

    private final Bots bots;
    private final Human human;
    private final Umpire umpire = new Umpire();
    private final Umpire.Overrun[] latePlay = new Umpire.Overrun[2];
    private List<Entrant> roster = List.of();
    private boolean seated;

    /** Throws {@link IllegalArgumentException} if the two can't meet on these terms. */
    Match(Terms asked, Bots bots, Human human) {
        this.bots = bots;
        this.human = human;
        terms = asked.with(asked.ids(), asked.seed(), podsFor(asked));
        pitch = new Pitch(terms.pods(), terms.teamSeeds());
        for (int side = 0; side < 2; side++) {
            seats[side] = new Seat(side, terms.ids().get(side), terms.pods());
            latePlay[side] = overrun(seats[side], "Play", Duration.ofMillis(terms.limitMillis()));
        }
    }

    private int podsFor(Terms asked) {
        int least = 1;
        int most = World.MAX_PODS;
        List<String> ranges = new ArrayList<>();
        for (String id : asked.ids()) {
            try {
                Entrant entrant = find(id, bots.all());
                if (entrant != null) {
                    BotInfo info = entrant.info();
                    least = Math.max(least, info.leastPods());
                    most = Math.min(most, info.mostPods());
                    ranges.add(id + " plays with " + info.leastPods() + " to " + info.mostPods() + " pods");
                }
            } catch (BotException e) {
                // It forfeits when it is to take its seat.
            }
        }
        if (least > most || (asked.pods() != 0 && (asked.pods() < least || asked.pods() > most))) {
            throw new IllegalArgumentException(String.join(" and ", ranges)
                    + (least > most ? ", so they can't meet" : ", so a team can't have " + asked.pods()));
        }
        return asked.pods() != 0 ? asked.pods() : Math.clamp(Terms.USUAL_PODS, least, most);
    }

    private @Nullable Entrant find(String id, List<Entrant> entrants) {
        return id.equals(Human.ID)
                ? human
                : entrants.stream()
                        .filter(each -> each.id().equals(id))
                        .findFirst()
                        .orElse(null);
    }

    private Umpire.Overrun overrun(Seat seat, String call, Duration limit) {
        return new Umpire.Overrun(
                seat,
                call,
                terms.limitMillis() == 0 ? Long.MAX_VALUE : bots.deadline(limit).toMillis());
    }

    boolean isOver() {
        return pitch.tick >= terms.ticks() || seats[0].forfeit != null || seats[1].forfeit != null;
    }

    /** Whether the last attempt to play found a side without its bot. */
    boolean isWaiting() {
        return !seated && missing().isPresent();
    }

    /** A bot of this match that is not installed just now. */
    Optional<String> missing() {
        return Arrays.stream(seats)
                .map(seat -> seat.id)
                .filter(id -> find(id, bots.all()) == null)
                .findFirst();
    }

    /** The side that has won, or {@link Pitch#NOBODY}. */
    int winner() {
        boolean leftOut = seats[0].forfeit != null;
        boolean rightOut = seats[1].forfeit != null;
        int lead = leftOut || rightOut ? Boolean.compare(rightOut, leftOut) : pitch.score[0] - pitch.score[1];
        return lead > 0 ? 0 : lead < 0 ? 1 : Pitch.NOBODY;
    }

    /** Plays up to that many ticks, and none while a bot is missing. When the match ends, its bots are disposed of. */
    void play(int ticks) {
        if (!isOver()) {
            int end = (int) Math.min(terms.ticks(), (long) pitch.tick + ticks);
            supervise(shift -> {
                while (takeSeats(shift) && !isOver() && pitch.tick < end) {
                    step(shift);
                }
            });
            if (isOver()) {
                close();
            }
        }
    }

    private void supervise(Consumer<Umpire.Shift> work) {
        umpire.watch(work).ifPresent(late -> {
            Seat seat = late.seat();
            requireNonNull(seat.session).abort();
            seat.session = null;
            forfeit(seat, "it took more than " + late.limitMillis() + " ms in " + late.call());
        });
    }

    private static void forfeit(Seat seat, @Nullable String why) {
        seat.forfeit = requireNonNullElse(seat.forfeit, String.valueOf(why));
    }

    /** Gives each side the installed version of its bot, and says whether both have one. */
    @SuppressWarnings("ReferenceEquality") // It is the same list until the bots change.
    private boolean takeSeats(Umpire.Shift shift) {
        List<Entrant> now = bots.all();
        if (now != roster || !seated) {
            roster = now;
            seated = true;
            for (Seat seat : seats) {
                Entrant installed = find(seat.id, now);
                if (!Objects.equals(installed, seat.entrant)) {
                    leave(shift, seat);
                    seat.entrant = installed;
                    if (installed != null && seat.forfeit == null) {
                        join(shift, seat, installed);
                    }
                }
                seated &= seat.entrant != null;
            }
        }
        return seated;
    }

    private void join(Umpire.Shift shift, Seat seat, Entrant entrant) {
        Session session = entrant.newSession();
        seat.session = session;
        Setup setup = new Setup(
                pitch.info(seat.side, terms.ticks()),
                terms.debug(),
                terms.configs().get(seat.side),
                seat.drawing);
        call(shift, overrun(seat, "Init", SLOW_CALL_LIMIT), session, () -> {
            BotInfo info = entrant.info();
            if (terms.pods() < info.leastPods() || terms.pods() > info.mostPods()) {
                throw new BotException("this version does not play with " + terms.pods() + " pods");
            }
            session.init(setup);
        });
        if (seat.forfeit != null && !entrant.equals(find(seat.id, bots.all()))) {
            // It was being replaced, which is no fault of its own.
            leave(shift, seat);
            seat.forfeit = null;
            seat.entrant = null;
        }
    }

    private void leave(Umpire.Shift shift, Seat seat) {
        Session session = seat.session;
        if (session != null) {
            call(shift, overrun(seat, "Dispose", SLOW_CALL_LIMIT), session, session::dispose);
            seat.session = null;
        }
    }

    private static void call(Umpire.Shift shift, Umpire.Overrun ifLate, Session session, Runnable call) {
        BotException failure = null;
        shift.enter(ifLate);
        try {
            call.run();
        } catch (BotException e) {
            failure = e;
        }
        shift.leave(session);
        if (failure != null) {
            forfeit(ifLate.seat(), failure.getMessage());
        }
    }

    private void step(Umpire.Shift shift) {
        if (pitch.tick % Pitch.STEP_TICKS == 0) {
            for (Seat seat : seats) {
                Session session = requireNonNull(seat.session);
                seat.show(pitch);
                call(shift, latePlay[seat.side], session, () -> session.play(seat.world));
                seat.obey(pitch);
            }
        }
        int scorer = isOver() ? Pitch.NOBODY : pitch.advance();
        if (scorer != Pitch.NOBODY) {
            goals.add(scorer == 0 ? pitch.tick : -pitch.tick);
        }
    }

    /** How it ended, as the tool reads it. */
    Map<String, String> outcome() {
        Map<String, String> outcome = new HashMap<>();
        for (Seat seat : seats) {
            String side = Terms.SIDES.get(seat.side);
            outcome.put(side, seat.id);
            outcome.put(side + ".score", Integer.toString(pitch.score[seat.side]));
            outcome.put(side + ".forfeit", requireNonNullElse(seat.forfeit, ""));
        }
        outcome.put("winner", winner() == Pitch.NOBODY ? "" : Terms.SIDES.get(winner()));
        outcome.put("goals", goals.stream().map(String::valueOf).collect(joining(" ")));
        outcome.put("finished", Boolean.toString(isOver()));
        return outcome;
    }

    @Override
    public void close() {
        for (Seat seat : seats) {
            if (seat.session != null) {
                supervise(shift -> leave(shift, seat));
            }
        }
        umpire.close();
    }
}
