package dev.revolve.opengl;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.opengl.GL33C.*;

import dev.revolve.api.graphics.Blend;
import dev.revolve.api.graphics.Color;
import dev.revolve.api.graphics.Filter;
import dev.revolve.spi.backend.Device;
import dev.revolve.spi.backend.Pass;
import dev.revolve.spi.backend.Pass.Batch;
import dev.revolve.spi.backend.Placement;
import dev.revolve.spi.media.Pixels;
import dev.revolve.spi.render.DrawList;
import dev.revolve.spi.window.OpenGlSurface;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL;

/** Draws passes. It changes only the state that differs from the batch before. */
final class OpenGlDevice implements Device {
    private static final int[] CAPABILITIES_LEFT_OFF = {
        GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_FRAMEBUFFER_SRGB, GL_RASTERIZER_DISCARD,
        GL_COLOR_LOGIC_OP, GL_PRIMITIVE_RESTART, GL_SAMPLE_ALPHA_TO_COVERAGE, GL_DITHER, GL_SCISSOR_TEST
    };
    private static final int[] PIXEL_STORE_ZEROS = {
        GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS, GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES,
        GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_PACK_SKIP_PIXELS, GL_PACK_SWAP_BYTES
    };

    private final OpenGlSurface surface;
    private final String name = requireNonNullElse(glGetString(GL_RENDERER), "unnamed");
    private final int maxTextureSize = glGetInteger(GL_MAX_TEXTURE_SIZE);
    private final QuadProgram sprites = new QuadProgram(false);
    private final QuadProgram spritesAndShapes = new QuadProgram(true);
    private final Textures textures = new Textures();
    private final QuadStream quads;
    private final Placement clip = new Placement();
    private @Nullable QuadProgram program;
    private @Nullable Blend blend;
    private boolean clipping;
    private int width;
    private int height;

    OpenGlDevice(OpenGlSurface surface) {
        this.surface = surface;
        quads = new QuadStream(surface);
        resetState();
    }

    @Override
    public void resetState() {
        for (int capability : CAPABILITIES_LEFT_OFF) {
            glDisable(capability);
        }
        for (int setting : PIXEL_STORE_ZEROS) {
            glPixelStorei(setting, 0);
        }
        glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
        glPixelStorei(GL_PACK_ALIGNMENT, 4);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
        glColorMask(true, true, true, true);
        glBlendEquation(GL_FUNC_ADD);
        glEnable(GL_BLEND);
        quads.bind();
        textures.forgetBinding();
        program = null;
        blend = null;
        clipping = false;
        width = 0;
    }

    @Override
    public void present(Pass pass) {
        draw(pass);
        surface.swap();
    }

    /** Into a buffer of its own, since what a hidden or covered window holds is undefined. */
    @Override
    public Pixels capture(Pass pass) {
        int target = glGenRenderbuffers();
        int framebuffer = glGenFramebuffers();
        try {
            glBindRenderbuffer(GL_RENDERBUFFER, target);
            glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, pass.width, pass.height);
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
            glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
            draw(pass);
            int[] bottomUp = new int[pass.width * pass.height];
            glReadPixels(0, 0, pass.width, pass.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, bottomUp);
            int[] argb = new int[bottomUp.length];
            Arrays.setAll(
                    argb, i -> Color.rgb(bottomUp[(pass.height - 1 - i / pass.width) * pass.width + i % pass.width]));
            return new Pixels(pass.width, pass.height, argb);
        } finally {
            glDeleteFramebuffers(framebuffer);
            glDeleteRenderbuffers(target);
        }
    }

    private void draw(Pass pass) {
        // Drivers take a new viewport as a hint to ask the window system for the window's size.
        if (width != pass.width || height != pass.height) {
            width = pass.width;
            height = pass.height;
            glViewport(0, 0, width, height);
        }
        setClipping(false);
        int color = pass.clearColor;
        glClearColor((color >> 16 & 0xFF) / 255f, (color >> 8 & 0xFF) / 255f, (color & 0xFF) / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        quads.upload(pass);
        for (int i = 0; i < pass.batches().size(); i++) {
            Batch batch = pass.batches().get(i);
            if (batch.texture == DrawList.SHAPE_SLOT || textures.bind(batch.texture)) {
                setBlend(batch.blend);
                setClip(batch.placement, pass);
                use(batch.shapes ? spritesAndShapes : sprites).place(batch.placement, pass, quads.firstOf(batch));
                quads.draw(batch.count);
            }
        }
    }

    private QuadProgram use(QuadProgram wanted) {
        if (!wanted.equals(program)) {
            wanted.use();
            program = wanted;
        }
        return wanted;
    }

    /** Colours are premultiplied. The target stays opaque, or a compositor would show the desktop through it. */
    private void setBlend(Blend wanted) {
        if (wanted != blend) {
            blend = wanted;
            switch (wanted) {
                case ALPHA -> glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
                case ADD -> glBlendFunc(GL_ONE, GL_ONE);
                case MULTIPLY -> glBlendFunc(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA);
                case REPLACE -> glBlendFuncSeparate(GL_ONE, GL_ZERO, GL_ZERO, GL_ONE);
            }
        }
    }

    private void setClip(Placement wanted, Pass pass) {
        boolean wasClipping = clipping;
        setClipping(wanted.clipLeft > 0
                || wanted.clipTop > 0
                || wanted.clipRight < pass.width
                || wanted.clipBottom < pass.height);
        if (clipping && !(wasClipping && clip.sameAs(wanted))) {
            clip.set(wanted);
            glScissor(
                    wanted.clipLeft,
                    pass.height - wanted.clipBottom,
                    wanted.clipRight - wanted.clipLeft,
                    wanted.clipBottom - wanted.clipTop);
        }
    }

    private void setClipping(boolean wanted) {
        if (wanted && !clipping) {
            glEnable(GL_SCISSOR_TEST);
        } else if (!wanted && clipping) {
            glDisable(GL_SCISSOR_TEST);
        }
        clipping = wanted;
    }

    @Override
    public void createTexture(int slot, Pixels pixels, Filter filter) {
        textures.create(slot, pixels, filter);
    }

    @Override
    public void updateTexture(int slot, Pixels pixels, int firstRow, int rows) {
        textures.update(slot, pixels, firstRow, rows);
    }

    @Override
    public void deleteTexture(int slot) {
        textures.delete(slot);
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int maxTextureSize() {
        return maxTextureSize;
    }

    @Override
    public int objectCount() {
        return textures.count();
    }

    @Override
    public void close() {
        textures.close();
        quads.close();
        glUseProgram(0);
        sprites.close();
        spritesAndShapes.close();
        GL.setCapabilities(null);
        GL.destroy();
    }
}
