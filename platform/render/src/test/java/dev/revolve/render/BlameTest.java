package dev.revolve.render;

import static dev.revolve.render.Rig.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.RenderTarget;
import dev.revolve.api.graphics.Texture;
import dev.revolve.spi.fault.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a device can't take ends one owner, and leaves the device and the others alone. */
class BlameTest {
    private final Rig rig = new Rig(1024 * MIB);
    private final Rig.Scene menu = rig.scene();
    private final Rig.Scene level = rig.scene();

    @BeforeEach
    void showMenu() {
        Texture logo = menu.texture(64, 7);
        menu.draw(canvas -> canvas.sprite(logo, 0, 0));
    }

    private void assertOnlyLevelEnded(String... words) {
        assertThat(level.failures).singleElement().asString().contains(words);
        assertThat(level.assets.bytes()).isZero();
        assertThat(menu.failures).isEmpty();
        assertThat(rig.faults).isEmpty();
        assertThat(rig.backend.device.screen).as("the frame, without it").isEqualTo(rig.capture(menu));
    }

    private static void drawMany(Canvas canvas, int count) {
        for (int i = 0; i < count; i++) {
            canvas.rect(0, 0, 1, 1, -1);
        }
    }

    @Test
    void whoeverAsksForTooMuchMemoryEnds() {
        rig.backend.memory = 40 * MIB;
        menu.target(2560);
        rig.present(menu);
        level.target(2048);
        rig.present(menu, level);
        assertOnlyLevelEnded("no memory left", "16 MiB");
        assertThat(rig.backend.opened).isOne();
    }

    @Test
    void butNotWhoeverAsksForTheLastOfIt() {
        level.target(4096);
        rig.present(menu);
        rig.backend.memory = rig.backend.device.usedBytes() + MIB / 2;
        Texture late = menu.texture(512, 9);
        menu.draw(canvas -> canvas.sprite(late, 0, 0));
        rig.present(menu);
        assertOnlyLevelEnded("no memory left");
        assertThat(rig.backend.device.contents).containsValue(Color.rgb(9));
    }

    @Test
    void memoryThatIsAboutToBeFreedIsWaitedFor() {
        rig.backend.memory = 20 * MIB;
        RenderTarget first = level.target(2048);
        rig.present(level);
        first.close();
        level.target(2048);
        rig.present(level);
        assertThat(level.failures).isEmpty();
        assertThat(rig.backend.device.usedBytes()).isGreaterThan(16 * MIB);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFrameThatIsTooLargeEndsItsLargestPart(boolean forMemory) {
        if (forMemory) {
            rig.backend.memory = 2 * MIB;
        } else {
            rig.backend.maxStreamBytes = MIB;
        }
        level.draw(canvas -> drawMany(canvas, 100_000));
        rig.present(menu, level);
        assertOnlyLevelEnded(forMemory ? "no memory left for a frame" : "the graphics device takes 1048576");
        assertThat(rig.backend.opened).isOne();
    }

    @Test
    void targetsThatFitOnlyOneByOneTakeTurns() {
        rig.backend.maxStreamBytes = MIB;
        List<RenderTarget> targets =
                Stream.generate(() -> level.target(1)).limit(5).toList();
        targets.forEach(target -> target.draw(canvas -> drawMany(canvas, 20_000)));
        rig.capture(level);
        assertThat(level.failures).isEmpty();
        assertThat(targets).allMatch(target -> rig.backend.device.contents.containsKey(level.assets.slotOf(target)));
    }

    @Test
    void aShaderThatTheDriverRefusesEndsItsOwner() {
        rig.backend.refusesOwnShaders = true;
        level.assets.shader("own", "source");
        rig.present(menu, level);
        assertOnlyLevelEnded("can't compile");
    }

    @Test
    void aSceneThatHangsTheDeviceEndsAndTheApiStays() {
        rig.backend.hangsOn = plan -> plan.streamBytes > MIB;
        level.draw(canvas -> drawMany(canvas, 100_000));
        for (int frame = 0; frame < 4; frame++) {
            rig.present(menu, level);
        }
        assertOnlyLevelEnded("lost 3 times in a row");
        assertThat(rig.status().api()).isEqualTo("opengl");
    }

    @Test
    void aDeviceThatIsLostWhateverIsDrawnIsGivenUp() {
        rig.backend.hangsOn = _ -> true;
        for (int frame = 0; frame < 4; frame++) {
            rig.present(menu);
        }
        assertThat(rig.status().api()).isEqualTo("vulkan");
        assertThat(rig.other.device.frames).isOne();
        assertThat(menu.failures).isEmpty();
    }

    @Test
    void withNoDeviceLeftTheListenerHears() {
        List<Fault> heard = new ArrayList<>();
        rig.renderer.onLastDeviceLost(heard::add);
        rig.other.refusesToOpen = true;
        rig.backend.hangsOn = _ -> true;
        for (int frame = 0; frame < 4; frame++) {
            rig.present(menu);
        }
        assertThat(heard).singleElement().extracting(Fault::cause).asString().contains("opengl", "vulkan");
    }

    @Test
    void aBundleWithNoSceneIsReportedAndItsLayerGoes() {
        rig.backend.maxStreamBytes = MIB;
        rig.renderer
                .createLayer(rig.renderer.createResources(Rig.bundle(), () -> {}))
                .draw(canvas -> drawMany(canvas, 100_000));
        rig.present(menu);
        rig.present(menu);
        assertThat(rig.faults)
                .singleElement()
                .extracting(Fault::cause)
                .asString()
                .contains("layers are hidden");
        assertThat(rig.status().quads()).isOne();
    }
}
