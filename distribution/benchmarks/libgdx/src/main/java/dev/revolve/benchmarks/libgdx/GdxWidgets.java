package dev.revolve.benchmarks.libgdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.CheckBox;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Slider;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import com.badlogic.gdx.scenes.scene2d.ui.TextButton;
import com.badlogic.gdx.scenes.scene2d.utils.Drawable;
import com.badlogic.gdx.scenes.scene2d.utils.TextureRegionDrawable;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import java.util.ArrayList;
import java.util.List;

/** 200 widgets in a table. Their faces lie in the font's texture, as in a packed skin, so all is one batch. */
final class GdxWidgets implements Runnable {
    private final Stage stage = new Stage(new ScreenViewport(), new SpriteBatch(8191));
    private final List<Slider> sliders = new ArrayList<>();
    private int moves;

    GdxWidgets() {
        BitmapFont font = new BitmapFont();
        Texture skin = font.getRegion().getTexture();
        Pixmap white = new Pixmap(4, 4, Pixmap.Format.RGBA8888);
        white.setColor(Color.WHITE);
        white.fill();
        skin.bind();
        com.badlogic.gdx.Gdx.gl.glTexSubImage2D(
                skin.glTarget,
                0,
                skin.getWidth() - 4,
                skin.getHeight() - 4,
                4,
                4,
                white.getGLFormat(),
                white.getGLType(),
                white.getPixels());
        Drawable face = new TextureRegionDrawable(
                        new TextureRegion(skin, skin.getWidth() - 3, skin.getHeight() - 3, 2, 2))
                .tint(Color.DARK_GRAY);
        face.setMinWidth(20);
        face.setMinHeight(48);
        CheckBox.CheckBoxStyle box = new CheckBox.CheckBoxStyle(face, face, font, Color.WHITE);
        box.up = face;
        Table table = new Table();
        table.setFillParent(true);
        for (int i = 0; i < 200; i++) {
            Actor widget = switch (i % 4) {
                case 0 -> new TextButton("w" + i, new TextButton.TextButtonStyle(face, face, face, font));
                case 1 -> new Label("w" + i, new Label.LabelStyle(font, Color.WHITE));
                case 2 -> new CheckBox("w" + i, box);
                default -> new Slider(0, 10, 1, false, new Slider.SliderStyle(face, face));
            };
            if (widget instanceof Slider slider) {
                sliders.add(slider);
            }
            table.add(widget).size(64, 48).pad(5);
            if (i % 17 == 16) {
                table.row();
            }
        }
        stage.addActor(table);
    }

    @Override
    public void run() {
        moves++;
        for (int i = 0; i < sliders.size(); i++) {
            sliders.get(i).setValue(moves % 10);
        }
        stage.act(1 / 60f);
        stage.draw();
    }
}
