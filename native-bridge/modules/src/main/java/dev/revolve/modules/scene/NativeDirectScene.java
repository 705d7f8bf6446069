package dev.revolve.modules.scene;

import dev.revolve.api.scene.DirectFrame;
import dev.revolve.api.scene.DirectScene;
import dev.revolve.modules.scene.guest.Layouts;
import dev.revolve.modules.scene.guest.SceneCall;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A native scene that draws with OpenGL itself, which it can do only in the platform's own process. */
final class NativeDirectScene extends NativeScene implements DirectScene {
    private final ByteBuffer struct =
            ByteBuffer.allocate(Layouts.DirectFrame.SIZEOF).order(ByteOrder.nativeOrder());

    NativeDirectScene(Origin origin) {
        super(origin, true);
    }

    @Override
    public void contextCreated(DirectFrame frame) {
        callWith(SceneCall.CONTEXT_CREATED, frame);
    }

    @Override
    public void render(DirectFrame frame) {
        callWith(SceneCall.RENDER_DIRECT, frame);
    }

    @Override
    public void contextLost() {
        callIfPresent(SceneCall.CONTEXT_LOST);
    }

    @Override
    public void release() {
        callIfPresent(SceneCall.RELEASE);
    }

    private void callWith(SceneCall call, DirectFrame frame) {
        if (has(call)) {
            struct.putInt(Layouts.DirectFrame.SIZE, Layouts.DirectFrame.SIZEOF)
                    .putInt(Layouts.DirectFrame.WIDTH, frame.width())
                    .putInt(Layouts.DirectFrame.HEIGHT, frame.height())
                    .putInt(Layouts.DirectFrame.FRAMEBUFFER, frame.framebuffer())
                    .putDouble(Layouts.DirectFrame.TIME, frame.time())
                    .putLong(Layouts.DirectFrame.NATIVE_WINDOW, frame.nativeWindow())
                    .putLong(Layouts.DirectFrame.FIND_FUNCTION, frame.functionLookup());
            request.start(call).putBytes(struct.array());
            send(call.label());
        }
    }
}
