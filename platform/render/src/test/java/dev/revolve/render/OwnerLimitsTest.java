package dev.revolve.render;

import static dev.revolve.render.Rig.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.revolve.api.graphics.AssetException;
import dev.revolve.api.graphics.Assets;
import dev.revolve.api.graphics.Font;
import dev.revolve.api.graphics.Material;
import dev.revolve.api.graphics.Mesh;
import dev.revolve.api.graphics.Model;
import dev.revolve.api.graphics.Texture;
import java.util.List;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;

/** A leak meets its owner's limit, and nobody else's. */
class OwnerLimitsTest {
    private static int leak(IntConsumer make, String... message) {
        int[] made = {0};
        assertThatThrownBy(() -> {
                    for (; made[0] < 100_000; made[0]++) {
                        make.accept(made[0]);
                    }
                })
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll(message);
        return made[0];
    }

    @Test
    void texturesCountAsTheCollectorStoresThem() {
        Rig rig = new Rig(64 * MIB);
        Rig.Scene leaker = rig.scene();
        assertThat(leak(_ -> leaker.texture(512, 0), "texture", "32 MiB, half of the Java heap"))
                .as("of two regions each")
                .isEqualTo(16);
        assertThat(rig.scene().texture(512, 0).width()).isEqualTo(512);
        leaker.assets.close();
        assertThat(leaker.assets.bytes()).isZero();
    }

    @Test
    void closingMakesRoom() {
        Rig.Scene scene = new Rig(16 * MIB).scene();
        for (int i = 0; i < 50; i++) {
            scene.texture(512, 0).close();
        }
        assertThat(scene.assets.bytes()).isZero();
    }

    @Test
    void everyKindOfAssetHasALimit() {
        Rig rig = new Rig(64 * MIB);
        Rig.Scene targets = rig.scene();
        assertThat(leak(_ -> targets.target(2048), "render target", "64 MiB of graphics memory"))
                .isEqualTo(4);
        Rig.Scene small = rig.scene();
        assertThat(leak(_ -> small.texture(1, 0), "30000 textures")).isEqualTo(30_000);
        Assets meshes = rig.scene().assets;
        Mesh mesh = Mesh.of(new float[90_000]);
        leak(_ -> meshes.model(mesh, Material.of(-1)), "model", "half of the Java heap");
        Assets models = rig.scene().assets;
        Model box = models.model(Mesh.box(1, 1, 1), Material.of(-1));
        leak(_ -> models.model(box, Material.of(-1)), "30000 models");
        Assets shaders = rig.scene().assets;
        assertThat(leak(i -> shaders.shader("own", "// " + i), "1024 shaders")).isEqualTo(1024);
        Assets fonts = rig.scene().assets;
        Font[] last = {fonts.regularFont()};
        assertThat(leak(_ -> last[0] = fonts.font(List.of(last[0])), "1024 fonts"))
                .isEqualTo(1024);
    }

    @Test
    void aClosedTextureCountsWhileAMaterialShowsIt() {
        Rig.Scene scene = new Rig(64 * MIB).scene();
        Model box = scene.assets.model(Mesh.box(1, 1, 1), Material.of(-1));
        leak(
                _ -> {
                    try (Texture texture = scene.texture(512, 0)) {
                        scene.assets.model(box, Material.of(texture));
                    }
                },
                "half of the Java heap");
    }

    @Test
    void soDoesWhatIsDrawnIntoTargets() {
        Rig.Scene scene = new Rig(64 * MIB).scene();
        assertThat(leak(
                        _ -> scene.target(1).draw(canvas -> {
                            for (int i = 0; i < 100_000; i++) {
                                canvas.rect(0, 0, 1, 1, -1);
                            }
                        }),
                        "half of the Java heap"))
                .isBetween(4, 8);
    }

    @Test
    void whatIsDeletedIsFreedThoughNoFrameIsDrawn() {
        Rig rig = new Rig(64 * MIB, true);
        rig.present();
        long before = rig.backend.device.usedBytes();
        Rig.Scene scene = rig.scene();
        scene.texture(512, 0);
        rig.present(scene);
        assertThat(rig.backend.device.usedBytes()).isEqualTo(before + MIB);
        scene.assets.close();
        rig.present();
        assertThat(rig.backend.device.usedBytes()).isEqualTo(before);
        assertThat(rig.backend.device.frames).isZero();
    }
}
