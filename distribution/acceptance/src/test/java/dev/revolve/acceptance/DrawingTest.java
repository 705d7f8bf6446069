package dev.revolve.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.revolve.harness.Disk;
import dev.revolve.harness.Fixture;
import dev.revolve.harness.Game;
import dev.revolve.harness.Product;
import dev.revolve.harness.Shot;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected pixels come from the geometry. Java and C must draw the same. */
class DrawingTest extends Scenario {
    private static final String JAVA = """
            canvas.clear(0x404040);
            canvas.sprite(sheet, 0, 0, 40, 40);
            canvas.sprite(sheet.region(1, 0, 1, 1), 50, 0, 20, 20);
            canvas.sprite(sheet.region(1, 1, 1, 1), 80, 0, 20, 20, 0xFF8040C0, 0);
            canvas.sprite(sheet, 110, 0, 40, 40, -1, (float) Math.PI / 2);
            canvas.sprite(sheet, 200, 0, -40, 40);
            canvas.sprite(photo, 210, 0);
            canvas.rect(0, 50, 30, 20, 0xFF112233);
            canvas.rect(40, 50, 20, 20, 0x80FF0000);
            canvas.blend(Blend.ADD); canvas.rect(70, 50, 20, 20, 0xFF102030);
            canvas.blend(Blend.MULTIPLY); canvas.rect(100, 50, 20, 20, 0xFF80FF00);
            canvas.blend(Blend.REPLACE); canvas.rect(130, 50, 20, 20, 0x80FF0000);
            canvas.blend(Blend.ALPHA);
            canvas.circle(30, 110, 20, 0xFF00FFFF);
            canvas.ring(80, 110, 20, 5, 0xFFFF00FF);
            canvas.line(110, 100, 150, 100, 4, 0xFFFF8000);
            canvas.line(160, 90, 200, 130, 6, 0xFF0080FF);
            canvas.clip(210, 90, 20, 10); canvas.rect(0, 0, 999, 999, 0xFF123456); canvas.resetClip();
            canvas.camera(1000, 2000, 2, (float) Math.PI / 2); canvas.rect(970, 2060, 10, 5, 0xFF654321); canvas.resetCamera();
            canvas.text(context.assets().boldFont(), "IïI\\nI", 290, 30, 40, 0xFFFFFF80, Align.RIGHT);
            for (int i = 0; i < 5000; i++) canvas.sprite(i % 3 == 0 ? dot : sheet.region(0, 0, 1, 1), i % 100, 140.25f + i / 100 * 0.5f, 1, 1);""";

    private static final String C = """
            rv_clear(canvas, 0x404040);
            rv_sprite_ex(canvas, sheet, 0, 0, 40, 40, RV_WHITE, 0);
            rv_sprite_ex(canvas, rv_region(sheet, 1, 0, 1, 1), 50, 0, 20, 20, RV_WHITE, 0);
            rv_sprite_ex(canvas, rv_region(sheet, 1, 1, 1, 1), 80, 0, 20, 20, 0xFF8040C0, 0);
            rv_sprite_ex(canvas, sheet, 110, 0, 40, 40, RV_WHITE, (float)M_PI / 2);
            rv_sprite_ex(canvas, sheet, 200, 0, -40, 40, RV_WHITE, 0);
            rv_sprite(canvas, photo, 210, 0);
            rv_rect(canvas, 0, 50, 30, 20, 0xFF112233);
            rv_rect(canvas, 40, 50, 20, 20, 0x80FF0000);
            rv_blend(canvas, RV_BLEND_ADD); rv_rect(canvas, 70, 50, 20, 20, 0xFF102030);
            rv_blend(canvas, RV_BLEND_MULTIPLY); rv_rect(canvas, 100, 50, 20, 20, 0xFF80FF00);
            rv_blend(canvas, RV_BLEND_REPLACE); rv_rect(canvas, 130, 50, 20, 20, 0x80FF0000);
            rv_blend(canvas, RV_BLEND_ALPHA);
            rv_circle(canvas, 30, 110, 20, 0xFF00FFFF);
            rv_ring(canvas, 80, 110, 20, 5, 0xFFFF00FF);
            rv_line(canvas, 110, 100, 150, 100, 4, 0xFFFF8000);
            rv_line(canvas, 160, 90, 200, 130, 6, 0xFF0080FF);
            rv_clip(canvas, 210, 90, 20, 10); rv_rect(canvas, 0, 0, 999, 999, 0xFF123456); rv_reset_clip(canvas);
            rv_camera(canvas, 1000, 2000, 2, (float)M_PI / 2); rv_rect(canvas, 970, 2060, 10, 5, 0xFF654321); rv_reset_camera(canvas);
            rv_text_ex(canvas, RV_FONT_BOLD, "IïI\\nI", 290, 30, 40, 0xFFFFFF80, RV_ALIGN_RIGHT);
            for (int i = 0; i < 5000; i++) rv_sprite_ex(canvas, i % 3 == 0 ? dot : rv_region(sheet, 0, 0, 1, 1), i % 100, 140.25f + i / 100 * 0.5f, 1, 1, RV_WHITE, 0);""";

    @ParameterizedTest
    @ValueSource(strings = {"opengl", "vulkan"})
    void javaAndCDrawWhatTheGeometrySays(String api) {
        Game game = own(Graphics.headless(home(), api));
        Shot java = draw(
                game,
                Fixture.java("drawn", 0)
                        .in("top", "Image sheet, photo; Texture dot;")
                        .in("draw", JAVA)
                        .in("load", """
                sheet = context.assets().image("sheet.png", Filter.PIXELS);
                photo = context.assets().image("photo.jpg");
                dot = context.assets().texture(1, 1, new int[1], Filter.PIXELS);
                dot.update(0, 0, 1, 1, new int[] {0xFFABCDEF});"""));

        assertThat(List.of(java.at(10, 10), java.at(30, 10), java.at(10, 30), java.at(30, 30)))
                .containsExactly(0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF);
        assertThat(List.of(java.at(50, 0), java.at(69, 19), java.at(70, 19)))
                .as("a region")
                .containsExactly(0x00FF00, 0x00FF00, 0x404040);
        assertThat(java.boundsOf(0x8040C0)).as("a tint").isEqualTo(new Rectangle(80, 0, 20, 20));
        assertThat(List.of(java.at(120, 10), java.at(140, 10)))
                .as("a turn clockwise")
                .containsExactly(0x0000FF, 0xFF0000);
        assertThat(List.of(java.at(170, 10), java.at(190, 10))).as("a mirror").containsExactly(0x00FF00, 0xFF0000);
        assertNear(java.at(218, 8), 0xC08040, 3);
        assertThat(java.boundsOf(0x112233)).isEqualTo(new Rectangle(0, 50, 30, 20));
        assertNear(java.at(50, 60), 0xA02020, 1);
        assertNear(java.at(80, 60), 0x506070, 1);
        assertNear(java.at(110, 60), 0x204000, 1);
        assertNear(java.at(140, 60), 0x800000, 1);
        assertThat(coverage(java, new Rectangle(5, 85, 50, 50), 0))
                .as("a circle's area")
                .isCloseTo(Math.PI * 400, within(4.0));
        assertThat(coverage(java, new Rectangle(55, 85, 50, 50), 0))
                .as("a ring's area")
                .isCloseTo(Math.PI * (400 - 225), within(4.0));
        assertThat(java.at(80, 110)).isEqualTo(0x404040);
        assertThat(java.boundsOf(0xFF8000)).isEqualTo(new Rectangle(110, 98, 40, 4));
        assertThat(coverage(java, new Rectangle(153, 83, 54, 54), 0))
                .as("a line's area")
                .isCloseTo(6 * Math.hypot(40, 40), within(6.0));
        assertThat(java.at(180, 110)).isEqualTo(0x0080FF);
        assertThat(java.boundsOf(0x123456)).as("a clip").isEqualTo(new Rectangle(210, 90, 20, 10));
        assertThat(java.boundsOf(0x654321)).as("a camera").isEqualTo(new Rectangle(280, 130, 10, 20));
        assertThat(List.of(java.at(0, 140), java.at(1, 140), java.at(99, 164)))
                .doesNotContain(0x404040)
                .contains(0xABCDEF, 0xFF0000);

        // DejaVu Sans Bold: an I advances 0.372 em, with bearings of 0.092; capitals are 0.729 high; the ascent is
        // 0.928, a line 1.164.
        Rectangle text = java.boundsOf(0xFFFF80);
        assertThat(text.getMaxX()).isCloseTo(290 - 0.092 * 40, within(1.5));
        assertThat(text.getMaxY()).isCloseTo(30 + (0.928 + 1.164) * 40, within(1.5));

        String load = """
                uint32_t none = 0, color = 0xFFABCDEF;
                if (rv_load_image(host, "sheet.png", RV_FILTER_PIXELS, &sheet) || rv_load_image(host, "photo.jpg", RV_FILTER_SMOOTH, &photo)
                    || rv_create_image(host, 1, 1, &none, RV_FILTER_PIXELS, &dot) || rv_update_image(host, dot, &color)) return RV_FAIL;""";
        for (Fixture c : List.of(Fixture.c("drawn", 0), Fixture.c("drawn", 0).inProcess())) {
            Shot drawn = draw(
                    game,
                    c.in("top", "static rv_image sheet, photo, dot;")
                            .in("load", load)
                            .in("draw", C));
            assertThat(drawn.pixels()).isEqualTo(java.pixels());
        }
        Graphics.assertValid(game);
    }

    @Test
    void aFontFromTheBundleIsMeasuredAsItIsDrawn() {
        byte[] font = Disk.entriesOf(Product.ROOT.resolve("platform/dev.revolve.media.jar"))
                .get("fonts/DejaVuSans.ttf");
        Game game = headless();
        Shot shot = draw(
                game,
                Fixture.c("drawn", 0)
                        .with(bundle -> bundle.resource("own.ttf", font))
                        .in("top", "static rv_font font;")
                        .in("load", "if (rv_load_font(host, \"own.ttf\", &font)) return RV_FAIL;")
                        .in("draw", """
                        rv_text_ex(canvas, font, "AVAV█", 10, 60, 50, 0xFF00FF00, RV_ALIGN_LEFT);
                        rv_rect(canvas, 10, 150, rv_text_width(host, font, "AVAV█", 50), 5, 0xFF0000FF);"""));
        assertThat(shot.boundsOf(0x00FF00).getMaxX())
                .isCloseTo(shot.boundsOf(0x0000FF).getMaxX(), within(1.5));
    }

    @Test
    void badAssetsAndPicturesAreNamed() {
        Game game = headless();
        byte[] cut = Arrays.copyOf(Shot.plain(64, 64, RED, "png"), 60);
        Map<String, String> cases = Map.of(
                "context.assets().image(\"Missing.png\");", "Missing.png from bad: there is no such file",
                "context.assets().image(\"cut.png\");", "cut.png from bad: it is damaged",
                "context.assets().font(\"cut.png\");", "not a scalable TrueType",
                "Texture t = context.assets().texture(1, 1, new int[1], Filter.SMOOTH); t.close(); canvas.sprite(t, 0, 0);",
                        "an image that was freed");
        cases.forEach((code, message) -> assertThat(game.fails(
                        "deploy",
                        Fixture.java("bad", RED)
                                .in("draw", code)
                                .with(bundle -> bundle.resource("cut.png", cut))
                                .jar(dir)))
                .contains("bad (scene bad)", message));
        assertThat(game.shot().background()).isEqualTo(MENU);
    }

    private Shot draw(Game game, Fixture fixture) {
        BufferedImage sheet = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
        sheet.setRGB(0, 0, 2, 2, new int[] {0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF}, 0, 2);
        game.ok("go menu");
        game.ok(
                "deploy",
                fixture.with(bundle -> bundle.resource("sheet.png", new Shot(sheet).encode("png"))
                                .resource("photo.jpg", Shot.plain(16, 16, 0xC08040, "jpg")))
                        .jar(dir));
        game.ok("go drawn");
        return game.shot();
    }

    /** How many pixels' worth of an area have gone from the grey background to full intensity, in one channel. */
    private static double coverage(Shot shot, Rectangle area, int shift) {
        double sum = 0;
        for (int y = area.y; y < area.getMaxY(); y++) {
            for (int x = area.x; x < area.getMaxX(); x++) {
                sum += ((shot.at(x, y) >> shift & 0xFF) - 0x40) / (255.0 - 0x40);
            }
        }
        return sum;
    }

    private static void assertNear(int color, int expected, int tolerance) {
        Graphics.assertNear("a pixel", color, expected, tolerance);
    }
}
