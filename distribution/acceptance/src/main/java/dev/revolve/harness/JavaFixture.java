package dev.revolve.harness;

import java.nio.file.Path;

/** The fixture in Java. Its code sees {@code context}, {@code x} and the parameters of its place. */
public final class JavaFixture extends Fixture {
    /** Code that ends the process with a segmentation fault, as a native library would. */
    public static final String CRASH =
            "try { java.lang.foreign.Linker.nativeLinker().downcallHandle(java.lang.foreign.MemorySegment.ofAddress(8), java.lang.foreign.FunctionDescriptor.ofVoid()).invoke(); } catch (Throwable e) {}";

    private static final String SOURCE = """
            @Component(scope = ServiceScope.PROTOTYPE)
            @SceneInfo(id = "@ID@", kind = SceneKind.@KIND@, actions = "@ACTIONS@")
            public class Level implements Scene {
                record Saved(int x) {}
                SceneContext context;
                int x = 20;
                @top@
                public Level() throws Exception { if (true) { @activate@ } }
                public void load(SceneContext context) throws Exception { this.context = context; if (true) { @load@ } }
                public void restore(State state) throws Exception { if (true) { @restore@ } x = state.read(new Saved(x)).x(); }
                public Command input(InputEvent event) { if (true) { @input@ } return Command.STAY; }
                public Command update(Tick tick) {
                    if (true) { @update@ }
                    x += tick.input().axis(Key.LEFT, Key.RIGHT);
                    return tick.input().pressed(Key.ESCAPE) ? Command.pop() : Command.STAY;
                }
                public void draw(Canvas canvas, Frame frame) { canvas.clear(@COLOR@); canvas.rect(x, 20, 10, 10, -1); if (true) { @draw@ } }
                public void resume(Values result) { if (true) { @resume@ } }
                public State save() throws Exception { if (true) { @save@ } return State.of(@STATE_VERSION@, new Saved(x)); }
                public void close() throws Exception { if (true) { @close@ } }
                static void spin() { while (true) java.util.concurrent.locks.LockSupport.parkNanos(Thread.interrupted() ? 1 : 1000000); }
                static int dive(int depth) { return dive(depth + 1) + 1; }
            }""";

    JavaFixture(String id, int color) {
        super(id, color);
    }

    @Override
    public Fixture onSpace(String text) {
        return in("update", "if (tick.input().pressed(Key.SPACE)) { " + text + " }");
    }

    @Override
    public Path jar(Path folder) {
        return bundle.source("fixture.Level", fill(SOURCE)).jar(folder);
    }
}
