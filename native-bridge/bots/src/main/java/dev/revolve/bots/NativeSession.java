package dev.revolve.bots;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.arena.BotException;
import dev.revolve.api.arena.BotInfo;
import dev.revolve.api.arena.Session;
import dev.revolve.api.arena.Setup;
import dev.revolve.api.arena.Sketch;
import dev.revolve.api.arena.World;
import dev.revolve.bots.guest.BotCall;
import dev.revolve.bots.guest.BotLayouts;
import dev.revolve.bots.guest.BotShape;
import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.launcher.spi.Registration;
import dev.revolve.launcher.support.Threads;
import dev.revolve.spi.adapter.Connection;
import dev.revolve.spi.adapter.Guests;
import dev.revolve.spi.fault.Fault;
import dev.revolve.spi.fault.FaultException;
import dev.revolve.spi.guest.CallFailure;
import dev.revolve.spi.guest.Handler;
import dev.revolve.spi.guest.Message;
import dev.revolve.spi.stage.SceneFailure;
import java.nio.BufferUnderflowException;
import java.time.Duration;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The host half of a native bot, with a private copy of its library. It trusts nothing in a reply. */
final class NativeSession implements Session {
    private static final BotShape[] SHAPES = BotShape.values();

    private final NativeBot bot;
    private final boolean inProcess;
    private final Message request = new Message();
    private final WorldEncoder encoder = new WorldEncoder();
    private final Deque<Registration> owned = new ConcurrentLinkedDeque<>();
    private final Set<Thread> callers = new HashSet<>();
    private volatile @Nullable Connection connection;
    private volatile boolean aborted;
    private @Nullable Sketch sketch;

    NativeSession(NativeBot bot, boolean inProcess) {
        this.bot = bot;
        this.inProcess = inProcess;
    }

    /** With {@code echo}, what the bot prints is shown as well as logged. */
    BotInfo open(boolean echo) {
        String name = Fault.nameOf(bot.bundle());
        // The JVM's report of a crash is for the log.
        AtomicBoolean shown = new AtomicBoolean(echo);
        Consumer<String> output = line -> {
            if (line.startsWith(Guests.CRASH_REPORT)) {
                shown.set(false);
            }
            if (shown.get()) {
                bot.faults().announce(name + ": " + line);
            } else {
                bot.faults().log(name, line);
            }
        };
        Handler noCalls = (_, _) -> {
            throw new CallFailure("a bot has no host functions", "");
        };
        callers.add(Thread.currentThread());
        try {
            Guests.Started guest = bot.guests().start(bot.bundle(), inProcess, noCalls, owned::push, output);
            connection = guest.connection();
            if (aborted) {
                abort();
            }
            request.start(BotCall.OPEN).putText(guest.library().toString());
            Message reply = send("loading the library or GetInfo");
            return new BotInfo(reply.getText(), reply.getText(), reply.getText(), reply.getInt(), reply.getInt());
        } catch (RuntimeException e) {
            throw failure(e);
        }
    }

    @Override
    public void init(Setup setup) {
        open(setup.debug());
        sketch = setup.sketch();
        WorldEncoder.putGame(request.start(BotCall.INIT), setup.game());
        request.putInt(setup.debug() ? 1 : 0).putText(setup.config());
        send("Init");
    }

    @Override
    public void play(World world) {
        encoder.putWorld(request.start(BotCall.PLAY), world);
        Message reply = send("Play");
        try {
            for (int i = 0; i < world.own.size(); i++) {
                World.Pod pod = world.own.get(i);
                int action = reply.getInt();
                pod.move(reply.getFloat(), reply.getFloat());
                pod.shoots = action == BotLayouts.SHOOT;
                if (action != BotLayouts.MOVE && action != BotLayouts.SHOOT) {
                    pod.move(0, 0);
                }
            }
            for (int left = reply.getInt(); left > 0; left--) {
                draw(reply, requireNonNull(sketch));
            }
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw new BotException("its answer to Play is damaged");
        }
    }

    private static void draw(Message reply, Sketch sketch) {
        BotShape shape = reply.getChoice(SHAPES);
        float x = reply.getFloat();
        float y = reply.getFloat();
        float third = reply.getFloat();
        float fourth = reply.getFloat();
        switch (shape) {
            case CIRCLE -> sketch.circle(x, y, third, reply.getInt());
            case LINE -> sketch.line(x, y, third, fourth, reply.getInt());
            case CROSS -> sketch.cross(x, y, third, reply.getInt());
        }
    }

    @Override
    public void dispose() {
        boolean alive = Optional.ofNullable(connection)
                .map(open -> open.process()
                        .map(process -> !aborted && process.isAlive())
                        .orElse(true))
                .orElse(false);
        try {
            if (alive && sketch != null) {
                sketch = null;
                callers.add(Thread.currentThread());
                request.start(BotCall.DISPOSE);
                send("Dispose");
            }
        } finally {
            connection = null;
            if (inProcess) {
                unloadAfter(List.copyOf(callers));
            } else {
                release();
            }
        }
    }

    /** A thread that has called the library may run its thread-local destructors when it ends. */
    private void unloadAfter(List<Thread> threads) {
        Threads.start("revolve-bot-unload", () -> {
            threads.forEach(thread -> Threads.join(thread, Duration.ofNanos(Long.MAX_VALUE)));
            release();
        });
    }

    private void release() {
        for (Registration each = owned.poll(); each != null; each = owned.poll()) {
            each.close();
        }
    }

    @Override
    public void abort() {
        aborted = true;
        Optional.ofNullable(connection).ifPresent(Connection::abort);
    }

    private Message send(String label) {
        try {
            return requireNonNull(connection).call(request, label);
        } catch (ExitRequest e) {
            throw new BotException("it called exit(0) in " + label);
        } catch (RuntimeException e) {
            throw failure(e);
        }
    }

    private static BotException failure(RuntimeException thrown) {
        return switch (thrown) {
            case BotException known -> known;
            case SceneFailure failure -> new BotException(failure.problem());
            case FaultException fault -> new BotException(fault.fault().cause());
            default -> new BotException(requireNonNullElse(thrown.getMessage(), thrown.toString()));
        };
    }
}
