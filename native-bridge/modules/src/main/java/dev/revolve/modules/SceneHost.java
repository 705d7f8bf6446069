package dev.revolve.modules;

import static java.util.Objects.requireNonNullElse;

import dev.revolve.api.graphics.Filter;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.graphics.Texture;
import dev.revolve.api.scene.Command;
import dev.revolve.api.scene.NamedValues;
import dev.revolve.api.scene.State;
import dev.revolve.api.scene.Values;
import dev.revolve.modules.guest.Abi.ValueSet;
import dev.revolve.modules.guest.CallFailure;
import dev.revolve.modules.guest.Handler;
import dev.revolve.modules.guest.HostCall;
import dev.revolve.modules.guest.Message;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.render.Resources;
import dev.revolve.spi.stage.SceneFailure;
import dev.revolve.spi.stage.Scope;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Serves a native scene's calls to its host from the scene's scope. It trusts nothing in a message. */
final class SceneHost implements Handler {
    private static final HostCall[] CALLS = HostCall.values();
    private static final Filter[] FILTERS = Filter.values();
    private static final ValueSet[] SETS = ValueSet.values();
    private static final Command.Action[] ACTIONS = Command.Action.values();

    private final Scope scope;
    private final Resources assets;
    private final Map<Integer, Texture> created = new HashMap<>();
    private final Map<Integer, Font> fonts = new HashMap<>();
    private Values result = Values.EMPTY;
    private Values outgoing = Values.EMPTY;
    private String target = "";
    private float fade = Command.DEFAULT_FADE_SECONDS;
    private @Nullable ByteArrayOutputStream state;
    private @Nullable Integer stateVersion;

    SceneHost(Scope scope) {
        this.scope = scope;
        assets = scope.assets();
        remember(assets.regularFont());
        remember(assets.boldFont());
    }

    @Override
    public void handle(Message request, Message reply) {
        try {
            serve(request.getChoice(CALLS), request, reply);
        } catch (RuntimeException e) {
            throw new CallFailure(requireNonNullElse(e.getMessage(), e.toString()), "");
        }
    }

    private void serve(HostCall call, Message in, Message out) {
        switch (call) {
            case LOG -> scope.log(in.getText());
            case SEED -> out.putLong(scope.seed());
            case SET_RESOLUTION -> scope.setResolution(in.getInt(), in.getInt());
            case SET_TEXT_INPUT -> scope.setTextInput(in.getInt() != 0);
            case SET_TARGET -> target = in.getText();
            case SET_FADE -> fade = Command.pop().fade(in.getFloat()).fadeSeconds();
            case SAVE -> appendState(in.getInt(), in.getBytes());
            case LOAD_IMAGE -> describe(assets.image(in.getText(), in.getChoice(FILTERS)), out);
            case CREATE_IMAGE -> {
                Texture texture = assets.texture(in.getInt(), in.getInt(), in.getInts(), in.getChoice(FILTERS));
                created.put(assets.slotOf(texture), texture);
                describe(texture, out);
            }
            case UPDATE_IMAGE ->
                known(created.get(in.getInt()), "image")
                        .update(in.getInt(), in.getInt(), in.getInt(), in.getInt(), in.getInts());
            case FREE_IMAGE -> known(created.remove(in.getInt()), "image").close();
            case LOAD_FONT -> out.putInt(remember(assets.font(in.getText())));
            case MEASURE_TEXT ->
                out.putFloat(known(fonts.get(in.getInt()), "font").width(in.getText(), in.getFloat()));
            case GET_TEXT -> out.putText(get(in.getChoice(SETS), in.getText()));
            case GET_NUMBER -> out.putDouble(Double.parseDouble(get(in.getChoice(SETS), in.getText())));
            case PUT_TEXT -> put(in.getChoice(SETS), in.getText(), in.getText());
            case PUT_NUMBER -> put(in.getChoice(SETS), in.getText(), in.getDouble());
        }
    }

    private void describe(Image image, Message out) {
        out.putLong(DrawList.region(0, 0, image.width(), image.height())).putInt(assets.slotOf(image));
        out.putInt(image.width()).putInt(image.height());
    }

    private int remember(Font font) {
        fonts.put(assets.handleOf(font), font);
        return assets.handleOf(font);
    }

    private static <T> T known(@Nullable T resource, String kind) {
        if (resource == null) {
            throw new IllegalArgumentException("the scene did not create that " + kind + ", or has freed it");
        }
        return resource;
    }

    private String get(ValueSet set, String name) {
        NamedValues values = switch (set) {
            case ARGUMENTS -> scope.arguments();
            case RESULT -> result;
            case SHARED -> scope.shared();
            case OUTGOING -> outgoing;
        };
        String text = values.find(name);
        if (text == null) {
            throw new IllegalArgumentException("there is no value '" + name + "'");
        }
        return text;
    }

    private void put(ValueSet set, String name, Object value) {
        switch (set) {
            case SHARED -> scope.shared().put(name, value);
            case OUTGOING -> outgoing = outgoing.with(name, value);
            case ARGUMENTS, RESULT -> throw new IllegalArgumentException("RV_" + set + " can only be read");
        }
    }

    void setResult(Values values) {
        result = values;
    }

    /** The command for what a function returned, with what it set during that call. */
    Command takeCommand(int returned, String function) {
        if (returned >= ACTIONS.length || returned < 0) {
            throw new SceneFailure(
                    function + " returned " + returned + ", which is no rv_command", "Return RV_STAY to carry on.");
        }
        Command command = switch (ACTIONS[returned]) {
            case STAY -> Command.STAY;
            case EXIT -> Command.EXIT;
            case GO -> Command.go(target, outgoing).fade(fade);
            case PUSH -> Command.push(target, outgoing).fade(fade);
            case POP -> Command.pop(outgoing).fade(fade);
        };
        outgoing = Values.EMPTY;
        target = "";
        fade = Command.DEFAULT_FADE_SECONDS;
        return command;
    }

    /** The state that the scene writes during a call. */
    State collectState(Runnable save) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        state = bytes;
        stateVersion = null;
        try {
            save.run();
        } finally {
            state = null;
        }
        return stateVersion == null ? State.NONE : State.of(stateVersion, bytes.toByteArray());
    }

    private void appendState(int version, byte[] bytes) {
        if (state == null) {
            throw new IllegalStateException("rv_save works only inside the scene's save function");
        }
        if ((long) state.size() + bytes.length > State.MAX_BYTES) {
            throw new IllegalArgumentException("the state is larger than the limit of 64 MiB; save less");
        }
        stateVersion = version;
        state.writeBytes(bytes);
    }
}
