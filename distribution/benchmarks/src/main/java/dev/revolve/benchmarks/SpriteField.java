package dev.revolve.benchmarks;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.NativeFixture;
import dev.revolve.harness.Shot;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;

/** The seeded scene that both sides draw, and Revolve's bundles for it. */
record SpriteField(Path folder, int count, boolean rotated) {
    static final int BACKGROUND = 0x203040;

    static SpriteField create(Path folder, int count, boolean rotated) {
        Random random = new Random(7);
        ByteBuffer field = ByteBuffer.allocate(count * 3 * Float.BYTES).order(ByteOrder.nativeOrder());
        for (int i = 0; i < count; i++) {
            field.putFloat(20 + random.nextInt(1208))
                    .putFloat(20 + random.nextInt(648))
                    .putFloat(random.nextFloat(6.28f));
        }
        Disk.write(folder.resolve("field.bin"), field.array());
        BufferedImage sheet = new BufferedImage(128, 32, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < 32; y++) {
            for (int x = 0; x < 128; x++) {
                double reach = Math.hypot(x % 32 - 15.5, (y - 15.5) * 1.4);
                int alpha = (int) Math.clamp((14 - reach) * 80, 0, 255);
                sheet.setRGB(
                        x, y, alpha << 24 | (Color.HSBtoRGB(Math.floorDiv(x, 32) / 4f, 0.7f, 1 - y / 64f) & 0xFFFFFF));
            }
        }
        Disk.write(folder.resolve("sheet.png"), new Shot(sheet).encode("png"));
        return new SpriteField(folder, count, rotated);
    }

    Path javaBundle() {
        return withSheet(java(4, "context.assets().image(\"sheet.png\").region(i * 32, 0, 32, 32)"));
    }

    private Fixture java(int images, String image) {
        return Fixture.java("timed", BACKGROUND)
                .in(
                        "top",
                        "final float[] xs = new float[%1$d], ys = new float[%1$d], angles = new float[%1$d]; final Image[] regions = new Image[%2$d];"
                                .formatted(count, images))
                .in("load", """
                        var field = java.nio.ByteBuffer.wrap(java.nio.file.Files.readAllBytes(java.nio.file.Path.of("%s"))).order(java.nio.ByteOrder.nativeOrder());
                        for (int i = 0; i < xs.length; i++) { xs[i] = field.getFloat(); ys[i] = field.getFloat(); angles[i] = field.getFloat(); }
                        for (int i = 0; i < regions.length; i++) regions[i] = %s;""".formatted(folder.resolve("field.bin"), image))
                .in(
                        "draw",
                        "canvas.clear(%d); for (int i = 0; i < xs.length; i++) canvas.sprite(regions[i & %d], xs[i], ys[i], 32, 32%s);"
                                .formatted(BACKGROUND, images - 1, rotated ? ", Color.WHITE, angles[i]" : ""));
    }

    /** The same field from 64 files, which take turns. */
    Path looseBundle() {
        BufferedImage sheet = Shot.read(folder.resolve("sheet.png")).image();
        return java(64, "context.assets().image(i + \".png\")")
                .with(bundle -> IntStream.range(0, 64)
                        .forEach(i -> bundle.resource(
                                i + ".png", new Shot(sheet.getSubimage(i % 4 * 32, 0, 32, 32)).encode("png"))))
                .jar(folder);
    }

    Path nativeBundle(boolean inProcess) {
        NativeFixture fixture = Fixture.c("timed", BACKGROUND).compiler("gcc", "-O2");
        return withSheet((inProcess ? fixture.inProcess() : fixture)
                .in(
                        "top",
                        "enum { COUNT = %d }; static float xs[COUNT], ys[COUNT]; static rv_image regions[4];"
                                .formatted(count))
                .in("load", """
                        rv_image sheet; float row[3]; FILE *field = fopen("%s", "rb");
                        for (int i = 0; i < COUNT && fread(row, sizeof row, 1, field); i++) { xs[i] = row[0]; ys[i] = row[1]; }
                        fclose(field);
                        if (rv_load_image(host, "sheet.png", RV_FILTER_SMOOTH, &sheet)) return RV_FAIL;
                        for (int i = 0; i < 4; i++) regions[i] = rv_region(sheet, i * 32, 0, 32, 32);""".formatted(folder.resolve("field.bin")))
                .in(
                        "draw",
                        "rv_clear(canvas, %d); for (int i = 0; i < COUNT; i++) rv_sprite_ex(canvas, regions[i & 3], xs[i], ys[i], 32, 32, RV_WHITE, 0);"
                                .formatted(BACKGROUND)));
    }

    private Path withSheet(Fixture fixture) {
        return fixture.with(bundle -> bundle.resource("sheet.png", Disk.bytes(folder.resolve("sheet.png"))))
                .jar(folder);
    }
}
