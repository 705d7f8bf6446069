package dev.revolve.benchmarks.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import dev.revolve.benchmarks.counter.FrameCounter;
import java.util.Arrays;
import java.util.Random;

/** Turning, lit boxes of several meshes and materials. */
final class GdxObjects implements Runnable {
    private final ModelBatch batch = new ModelBatch();
    private final PerspectiveCamera camera = new PerspectiveCamera(60, 1280, 720);
    private final Environment light = new Environment().add(new DirectionalLight().set(Color.WHITE, -1, -2, -1));
    private final ModelInstance[] objects;
    private float time;

    GdxObjects(int count, int meshes, int materials) {
        Model[] shapes = new Model[meshes];
        Arrays.setAll(
                shapes,
                i -> new ModelBuilder()
                        .createBox(
                                1,
                                1 + i / 50f,
                                1,
                                new Material(),
                                VertexAttributes.Usage.Position | VertexAttributes.Usage.Normal));
        Random random = new Random(7);
        objects = new ModelInstance[count];
        for (int i = 0; i < count; i++) {
            objects[i] = new ModelInstance(shapes[random.nextInt(meshes)]);
            objects[i]
                    .materials
                    .first()
                    .set(ColorAttribute.createDiffuse(1, 0.5f, random.nextInt(materials) * 12 / 255f, 1));
        }
        camera.position.set(99, 130, 110);
        camera.lookAt(99, 0, 49);
        camera.far = 1000;
        camera.update();
    }

    @Override
    public void run() {
        time = (time + FrameCounter.PACE) % 6.2832f;
        batch.begin(camera);
        for (int i = 0; i < objects.length; i++) {
            objects[i]
                    .transform
                    .setToRotationRad(0, 1, 0, i % 7 + time)
                    .setTranslation(i % 100 * 2, 0, Math.floorDiv(i, 100) * 2);
            batch.render(objects[i], light);
        }
        batch.end();
    }
}
