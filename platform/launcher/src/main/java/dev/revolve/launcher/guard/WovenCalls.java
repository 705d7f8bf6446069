package dev.revolve.launcher.guard;

import dev.revolve.launcher.spi.ExitRequest;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MutableCallSite;
import java.util.function.Consumer;

/** What woven classes call. Every bundle sees this class, by boot delegation. */
public final class WovenCalls {
    private static final MethodHandle IDLE = MethodHandles.zero(int.class);
    private static final MethodHandle ARMED = MethodHandles.zero(Object.class).asType(IDLE.type());

    /** Never invoked. The compilers take a call site's target for a constant, and recompile when it changes. */
    private static final MutableCallSite STATE = new MutableCallSite(IDLE);

    private static final MutableCallSite[] SITES = {STATE};

    private static volatile Runnable whenArmed = () -> {};
    private static volatile Consumer<ExitRequest> onExit = _ -> {};

    private WovenCalls() {}

    /** Compiles to nothing until it is armed. */
    @SuppressWarnings("ReferenceEquality")
    public static void poll() {
        if (STATE.getTarget() != IDLE) {
            whenArmed.run();
        }
    }

    public static void exit(int status) {
        refuse("System.exit", status);
    }

    public static void exit(Runtime runtime, int status) {
        refuse("Runtime.exit", status);
    }

    public static void halt(Runtime runtime, int status) {
        refuse("Runtime.halt", status);
    }

    private static void refuse(String call, int status) {
        ExitRequest request = new ExitRequest(call, status);
        onExit.accept(request);
        throw request;
    }

    static void onExit(Consumer<ExitRequest> listener) {
        onExit = listener;
    }

    static void arm(Runnable check) {
        whenArmed = check;
        switchTo(ARMED);
    }

    static void disarm() {
        switchTo(IDLE);
    }

    private static void switchTo(MethodHandle state) {
        if (!STATE.getTarget().equals(state)) {
            STATE.setTarget(state);
            MutableCallSite.syncAll(SITES);
        }
    }
}
