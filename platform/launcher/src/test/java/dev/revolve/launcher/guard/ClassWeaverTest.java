package dev.revolve.launcher.guard;

import static java.lang.constant.ConstantDescs.MTD_void;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.revolve.launcher.spi.ExitRequest;
import dev.revolve.launcher.spi.ThreadStopped;
import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.InvocationTargetException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassWeaverTest {
    @SuppressWarnings("all")
    public static final class Content {
        public static void systemExit() {
            System.exit(3);
        }

        public static void runtimeExit() {
            Runtime.getRuntime().exit(3);
        }

        public static void halt() {
            Runtime.getRuntime().halt(3);
        }

        public static void staticReference() {
            IntStream.of(3).forEach(System::exit);
        }

        public static void boundReference() {
            IntConsumer halt = Runtime.getRuntime()::halt;
            halt.accept(3);
        }

        public static void unboundReference() {
            ObjIntConsumer<Runtime> exit = Runtime::exit;
            exit.accept(Runtime.getRuntime(), 3);
        }

        public static void compiledLoop(CountDownLatch running) {
            for (long i = 0; ; i++) {
                if (i == 50_000_000) {
                    running.countDown();
                }
            }
        }

        public static void catchesAll(CountDownLatch running) {
            while (true) {
                try {
                    do {
                        running.countDown();
                        Thread.sleep(100_000);
                    } while (running != null);
                } catch (Throwable e) {
                    // It goes on, whatever happens.
                }
            }
        }

        public static void recursion(CountDownLatch running) {
            running.countDown();
            paths(200);
        }

        private static long paths(int depth) {
            return depth == 0 ? 1 : paths(depth - 1) + paths(depth - 1);
        }

        public static void stream(CountDownLatch running) {
            Stream.generate(Object::new).forEach(_ -> running.countDown());
        }
    }

    @ParameterizedTest
    @CsvSource({
        "systemExit, System.exit(3)",
        "runtimeExit, Runtime.exit(3)",
        "halt, Runtime.halt(3)",
        "staticReference, System.exit(3)",
        "boundReference, Runtime.halt(3)",
        "unboundReference, Runtime.exit(3)"
    })
    void anExitIsToldAndThrown(String method, String message) throws Exception {
        List<ExitRequest> told = new ArrayList<>();
        WovenCalls.onExit(told::add);
        Class<?> content = wovenContent();
        assertThatThrownBy(() -> content.getMethod(method).invoke(null))
                .cause()
                .hasMessage(message)
                .isSameAs(told.getFirst());
    }

    @ParameterizedTest
    @ValueSource(strings = {"compiledLoop", "catchesAll", "recursion", "stream"})
    void stoppingEndsALoopOnThatThreadAlone(String method) throws Exception {
        Class<?> content = wovenContent();
        CountDownLatch running = new CountDownLatch(1);
        CompletableFuture<Throwable> end = new CompletableFuture<>();
        Thread thread = Thread.ofPlatform().daemon().start(() -> {
            try {
                content.getMethod(method, CountDownLatch.class).invoke(null, running);
            } catch (ReflectiveOperationException e) {
                end.complete(e.getCause());
            }
        });
        running.await();
        try (var _ = new ThreadStopper().stop(thread, () -> true)) {
            WovenCalls.poll();
            assertThat(end.get(20, TimeUnit.SECONDS)).isInstanceOf(ThreadStopped.class);
        }
    }

    @Test
    void theStackMapsOfRealClassesStillHold() throws IOException {
        Path folder = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.base/java/util/concurrent");
        int woven = 0;
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                byte[] bytes =
                        ClassWeaver.weave(Files.readAllBytes(file)).woven().orElse(null);
                if (bytes != null) {
                    assertThat(ClassFile.of().verify(bytes)).as("%s", file).isEmpty();
                    woven++;
                }
            }
        }
        assertThat(woven).isGreaterThan(100);
    }

    @Test
    void aMethodWithNoRoomForPollsStillCannotExit() throws Exception {
        Class<?> huge = define(ClassWeaver.weave(classOf(ClassFile.JAVA_8_VERSION, code -> {
            IntStream.range(0, 65_526).forEach(_ -> code.nop());
            Label loop = code.newBoundLabel();
            exit(code).goto_(loop);
        })));
        assertExits(huge);
    }

    @Test
    void aClassWithSubroutinesAndNoStackMapsIsWoven() throws Exception {
        assertExits(define(ClassWeaver.weave(classOf(ClassFile.JAVA_1_VERSION, code -> {
            Label loop = code.newBoundLabel();
            Label subroutine = code.newLabel();
            code.with(java.lang.classfile.instruction.DiscontinuedInstruction.JsrInstruction.of(subroutine));
            exit(code).goto_(loop).labelBinding(subroutine).astore(0);
            code.with(java.lang.classfile.instruction.DiscontinuedInstruction.RetInstruction.of(0));
        }))));
    }

    @Test
    void whatNeedsNoChangeOrCannotBeReadIsLeftAlone() {
        assertThat(ClassWeaver.weave(classOf(ClassFile.JAVA_8_VERSION, CodeBuilder::return_))
                        .woven())
                .isEmpty();
        assertThat(ClassWeaver.weave(new byte[] {(byte) 0xCA, (byte) 0xFE, 1}).woven())
                .isEmpty();
    }

    private static void assertExits(Class<?> type) {
        assertThatThrownBy(() -> type.getMethod("main").invoke(null))
                .isInstanceOf(InvocationTargetException.class)
                .hasCauseInstanceOf(ExitRequest.class);
    }

    private static CodeBuilder exit(CodeBuilder code) {
        return code.iconst_3()
                .invokestatic(ClassDesc.of("java.lang.System"), "exit", MethodTypeDesc.ofDescriptor("(I)V"));
    }

    private static byte[] classOf(int version, Consumer<CodeBuilder> body) {
        return ClassFile.of()
                .build(
                        ClassDesc.of("Made"),
                        type -> type.withVersion(version, 0)
                                .withFlags(ClassFile.ACC_PUBLIC)
                                .withMethodBody("main", MTD_void, ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC, body));
    }

    private static Class<?> wovenContent() throws IOException {
        try (InputStream file = Content.class.getResourceAsStream("ClassWeaverTest$Content.class")) {
            return define(ClassWeaver.weave(file.readAllBytes()));
        }
    }

    private static Class<?> define(ClassWeaver.Result result) {
        byte[] bytes = result.woven().orElseThrow();
        return new ClassLoader(ClassWeaverTest.class.getClassLoader()) {
            Class<?> define() {
                return defineClass(null, bytes, 0, bytes.length);
            }
        }.define();
    }
}
