package dev.revolve.modules;

import dev.revolve.api.scene.DirectFrame;
import dev.revolve.api.scene.DirectScene;
import dev.revolve.modules.guest.Abi;
import dev.revolve.modules.guest.SceneCall;
import org.osgi.framework.Bundle;

/** A native scene that draws with OpenGL itself, which it can do only in the platform's own process. */
final class NativeDirectScene extends NativeScene implements DirectScene {
    NativeDirectScene(Bundle bundle, String id, Guests guests) {
        super(bundle, id, guests, true);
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
            request.start(call).putInt((int) Abi.DIRECT_FRAME.byteSize()).putInt((int) Abi.DIRECT_FRAME.byteSize());
            request.putInt(frame.width()).putInt(frame.height()).putInt(frame.framebuffer());
            request.putDouble(frame.time()).putLong(frame.nativeWindow()).putLong(frame.functionLookup());
            send(call.label());
        }
    }
}
