package dev.revolve.render;

import static dev.revolve.render.Rig.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.revolve.api.graphics.Camera;
import dev.revolve.api.graphics.Canvas;
import dev.revolve.api.graphics.Image;
import dev.revolve.api.graphics.Material;
import dev.revolve.api.graphics.Mesh;
import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.RenderTarget;
import dev.revolve.api.graphics.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Scenes create, draw, close and end in seeded orders, while the device is lost at any call and greedy scenes fill it. */
class SeededRunsTest {
    private static final int STEPS = 120;

    /** A scene that stays far within the device's means. Its targets show only what is older, which never changes. */
    private static final class Modest {
        final Rig.Scene scene;
        final List<Image> images = new ArrayList<>();
        final List<Model> models = new ArrayList<>();

        Modest(Rig rig) {
            scene = rig.scene();
        }

        void create(Random random) {
            switch (random.nextInt(4)) {
                case 0 -> images.add(scene.texture(1 + random.nextInt(32), random.nextInt()));
                case 1 ->
                    models.add(scene.assets.model(
                            Mesh.box(1, 1, 1), images.isEmpty() ? Material.of(-1) : Material.of(images.getLast())));
                default -> {
                    RenderTarget target = scene.target(1 + random.nextInt(32));
                    target.draw(painter(random));
                    images.add(target);
                }
            }
        }

        void close(Random random) throws Exception {
            List<?> some = random.nextInt(4) == 0 ? models : images;
            if (!some.isEmpty()) {
                ((AutoCloseable) some.remove(random.nextInt(some.size()))).close();
            }
            scene.draw(painter(random));
        }

        Consumer<Canvas> painter(Random random) {
            List<Image> sprites =
                    images.stream().filter(_ -> random.nextBoolean()).toList();
            List<Model> things =
                    models.stream().filter(_ -> random.nextBoolean()).toList();
            return canvas -> {
                sprites.forEach(image -> canvas.sprite(image, 0, 0));
                things.forEach(canvas.space(Camera.perspective(new Vector3(0, 0, 5), Vector3.ZERO))::draw);
            };
        }
    }

    @Test
    void nothingLeaksNothingIsLostAndOnlyTheGreedyEnd() {
        assertThat(IntStream.range(0, 200)).allSatisfy(seed -> {
            try {
                play(new Random(seed));
            } catch (Exception e) {
                throw new AssertionError("seed " + seed, e);
            }
        });
    }

    private static void play(Random random) throws Exception {
        Rig rig = new Rig(1024 * MIB, random.nextInt(4) == 0);
        rig.backend.memory = 32 * MIB;
        rig.backend.maxStreamBytes = MIB;
        List<Modest> modest = new ArrayList<>(List.of(new Modest(rig), new Modest(rig)));
        for (int step = 0; step < STEPS; step++) {
            Modest one = modest.get(random.nextInt(modest.size()));
            Rig.Scene[] all = modest.stream().map(each -> each.scene).toArray(Rig.Scene[]::new);
            switch (random.nextInt(16)) {
                case 0, 1, 2, 3, 4 -> one.create(random);
                case 5, 6 -> one.close(random);
                case 7, 8 -> one.scene.draw(one.painter(random));
                case 9 -> {
                    one.scene.assets.close();
                    modest.set(modest.indexOf(one), new Modest(rig));
                }
                case 10 -> endGreedyScene(rig, one.scene, random);
                case 11 -> {
                    int before = rig.capture(all);
                    rig.renderer.resetDevice();
                    rig.backend.callsUntilLoss = 1 + random.nextInt(20);
                    rig.present(all);
                    rig.backend.callsUntilLoss = -1;
                    assertThat(rig.capture(all)).as("the picture after a loss").isEqualTo(before);
                }
                case 12 -> rig.visible = !rig.visible;
                default -> rig.present(all);
            }
            assertThat(modest).allMatch(each -> each.scene.failures.isEmpty());
        }
        modest.forEach(each -> each.scene.assets.close());
        rig.present();
        rig.present();
        assertThat(modest).allMatch(each -> each.scene.assets.bytes() == 0);
        assertThat(rig.backend.device.textures).as("the white pixel").hasSize(1);
        assertThat(rig.backend.device.meshes).as("the pattern of quads").hasSize(1);
        assertThat(rig.backend.device.deletedBytes).isZero();
        assertThat(rig.faults).isEmpty();
        assertThat(rig.other.opened).isZero();
    }

    private static void endGreedyScene(Rig rig, Rig.Scene beneath, Random random) {
        int opened = rig.backend.opened;
        Rig.Scene greedy = rig.scene();
        if (random.nextInt(4) == 0) {
            greedy.draw(canvas -> {
                for (int i = 0; i < 40_000; i++) {
                    canvas.rect(0, 0, 1, 1, -1);
                }
            });
        }
        for (int frame = 0; frame < 40 && greedy.failures.isEmpty(); frame++) {
            greedy.target(512 + random.nextInt(2048));
            rig.capture(beneath, greedy);
        }
        assertThat(greedy.failures).hasSize(1);
        assertThat(rig.backend.opened).isEqualTo(opened);
    }
}
