package dev.revolve.modules;

import static java.util.Objects.requireNonNull;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.input.InputEvent;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.Frame;
import dev.revolve.api.scene.SceneContext;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Tick;
import dev.revolve.api.scene.Values;
import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.modules.guest.Message;
import dev.revolve.modules.guest.SceneCall;
import dev.revolve.modules.host.SceneHost;
import dev.revolve.spi.render.ForeignCanvas;
import dev.revolve.spi.stage.Scope;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;

/** The host half of a native scene. To the scene manager it is a scene like any other. */
class NativeScene extends GuestScene {
    private final Bundle bundle;
    private final String id;
    private final Guests guests;
    private final boolean inProcess;
    final Message request = new Message();

    private volatile @Nullable Session session;
    private int functions;
    private boolean loaded;

    private record Session(Connection connection, SceneHost host, DrawBuffers buffers, InputEncoder encoder) {}

    NativeScene(Bundle bundle, String id, Guests guests, boolean inProcess) {
        this.inProcess = inProcess;
        this.bundle = bundle;
        this.id = id;
        this.guests = guests;
    }

    /** Always in a child: nobody has asked to run this library yet. */
    @Override
    public void verify(Scope scope) {
        open(scope, false);
    }

    @Override
    public void load(SceneContext context) {
        open((Scope) context, inProcess);
        loaded = true;
        callIfPresent(SceneCall.LOAD);
    }

    private void open(Scope scope, boolean here) {
        SceneHost host = new SceneHost(scope);
        Guests.Started guest = guests.start(bundle, here, host, scope);
        DrawBuffers buffers = new DrawBuffers(guest.connection());
        scope.ownWhileShown(buffers);
        session = new Session(guest.connection(), host, buffers, new InputEncoder(scope.actions()));
        request.start(SceneCall.OPEN).putText(guest.library().toString()).putText(id);
        try {
            functions = send(SceneCall.OPEN.label()).getInt();
        } catch (ExitRequest e) {
            throw exitedEarly(SceneCall.OPEN.label());
        }
    }

    @Override
    public void restore(State state) {
        if (has(SceneCall.RESTORE)) {
            request.start(SceneCall.RESTORE).putInt(state.version()).putBytes(state.bytes());
            send("restore");
        }
    }

    @Override
    public Command input(InputEvent event) {
        if (!has(SceneCall.INPUT)) {
            return Command.STAY;
        }
        InputEncoder.putEvent(request.start(SceneCall.INPUT), event);
        return session().host().core.takeCommand(send("input").getInt(), "input");
    }

    @Override
    public Command update(Tick tick) {
        if (!has(SceneCall.UPDATE)) {
            return Command.STAY;
        }
        session().encoder().putTick(request.start(SceneCall.UPDATE), tick);
        return session().host().core.takeCommand(send("update").getInt(), "update");
    }

    @Override
    public void draw(Canvas canvas, Frame frame) {
        if (has(SceneCall.RENDER)) {
            session().buffers().render((ForeignCanvas) canvas, frame);
        }
    }

    @Override
    public void resume(Values result) {
        session().host().values.setResult(result);
        callIfPresent(SceneCall.RESUME);
    }

    @Override
    public State save() {
        return session().host().core.collectState(() -> callIfPresent(SceneCall.SAVE));
    }

    @Override
    public void close() {
        if (loaded) {
            try {
                callIfPresent(SceneCall.CLEANUP);
            } catch (ExitRequest e) {
                // It has left already, or does so now.
            } finally {
                session().connection().endStartedProcesses();
            }
        }
    }

    @Override
    protected final Optional<ProcessHandle> child() {
        return Optional.ofNullable(session).flatMap(open -> open.connection().process());
    }

    final void callIfPresent(SceneCall call) {
        if (has(call)) {
            request.start(call);
            send(call.label());
        }
    }

    final boolean has(SceneCall call) {
        return (functions & 1 << call.ordinal()) != 0;
    }

    final Message send(String label) {
        return session().connection().call(request, label);
    }

    private Session session() {
        return requireNonNull(session);
    }
}
