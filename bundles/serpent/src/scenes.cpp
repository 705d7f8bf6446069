// The level and its pause screen: two scenes in one library.
#include "garden.hpp"

#include <revolve.hpp>

namespace {

constexpr int WIDTH = 1280, HEIGHT = 720, STATE_VERSION = 1;
constexpr float CELL = 36, LEFT = 100, TOP = 84, CENTRE = WIDTH / 2.0f;
constexpr uint32_t BACKGROUND = 0xFF101C1F, MUTED = 0xFF93A0BD;

void announce(rv::Canvas &canvas, const char *headline, const char *hint) {
    canvas.text(headline, CENTRE, 200, 56, RV_WHITE, RV_ALIGN_CENTER, RV_FONT_BOLD);
    canvas.text(hint, CENTRE, 475, 22, MUTED, RV_ALIGN_CENTER);
}

float left_of(Cell cell) { return LEFT + static_cast<float>(cell.x) * CELL; }
float top_of(Cell cell) { return TOP + static_cast<float>(cell.y) * CELL; }

class Serpent final : public rv::Game {
public:
    void start_up(rv::Engine &engine) override {
        engine.set_resolution(WIDTH, HEIGHT);
        garden = Garden(engine.seed());
    }

    rv_command input(rv::Engine &, const rv_event &event) override {
        if (event.type == RV_EVENT_KEY_DOWN && !event.repeat) {
            auto axis = [&](uint32_t arrow, uint32_t letter) { return event.code == arrow || event.code == letter ? 1 : 0; };
            Cell way{axis(RV_KEY_RIGHT, RV_KEY_D) - axis(RV_KEY_LEFT, RV_KEY_A),
                     axis(RV_KEY_DOWN, RV_KEY_S) - axis(RV_KEY_UP, RV_KEY_W)};
            if (way.x != 0 || way.y != 0) {
                garden.steer(way);
            }
        }
        return RV_STAY;
    }

    rv_command frame(rv::Engine &engine, const rv::Tick &tick) override {
        if (tick.pressed(RV_KEY_ESCAPE) || (garden.over() && tick.pressed(RV_KEY_RETURN))) {
            engine.put(RV_OUTGOING, "scene", "serpent");
            engine.put(RV_OUTGOING, "score", garden.score());
            return RV_POP;
        }
        if (garden.over() && tick.pressed(RV_KEY_SPACE)) {
            garden = Garden(engine.seed() + tick.count);
        } else if (!garden.over() && tick.pressed(RV_KEY_P)) {
            engine.set_fade(0);
            return engine.push("serpent-pause");
        }
        garden.step();
        if (garden.score() > best) {
            best = garden.score();
            engine.put(RV_SHARED, "score.serpent", best);
        }
        return RV_STAY;
    }

    void draw(rv::Canvas &canvas, const rv_frame &) const override {
        canvas.clear(BACKGROUND);
        canvas.box(LEFT - 6, TOP - 6, Garden::COLUMNS * CELL + 12, Garden::ROWS * CELL + 12, 12, 4, rv_rgb(0x2C3857));
        canvas.circle(left_of(garden.fruit()) + CELL / 2, top_of(garden.fruit()) + CELL / 2, 13, rv_rgb(0xFFB547));
        for (const Cell &cell : garden) {
            uint32_t color = garden.over() ? 0xF2668B : (&cell - garden.begin()) % 2 == 0 ? 0x4FD1C5 : 0x3BA89F;
            canvas.box(left_of(cell) + 2, top_of(cell) + 2, CELL - 4, CELL - 4, 10, 0, rv_rgb(color));
        }
        float x = static_cast<float>(garden.heading().x) * 7, y = static_cast<float>(garden.heading().y) * 7;
        for (float side : {-1.0f, 1.0f}) {
            canvas.circle(left_of(*garden.begin()) + CELL / 2 + x + side * y,
                          top_of(*garden.begin()) + CELL / 2 + y + side * x, 3.5f, BACKGROUND);
        }
        canvas.text("Score " + std::to_string(garden.score()), LEFT, 26, 26, RV_WHITE, RV_ALIGN_LEFT, RV_FONT_BOLD);
        if (garden.over()) {
            announce(canvas, garden.won() ? "Garden filled" : "Game over", "Space to play again   ·   Enter for the menu");
        } else if (!garden.started()) {
            announce(canvas, "", "Arrows to steer   ·   P to pause   ·   Esc for the menu");
        }
    }

    void save(rv::Saver &saver) const override { saver.write(STATE_VERSION, garden); }
    void restore(const rv::State &state) override { state.read(STATE_VERSION, garden); }

private:
    Garden garden;
    int best = 0;
};

class Pause final : public rv::Game {
public:
    void start_up(rv::Engine &engine) override { engine.set_resolution(WIDTH, HEIGHT); }

    rv_command frame(rv::Engine &engine, const rv::Tick &tick) override {
        if (!tick.pressed(RV_KEY_P) && !tick.pressed(RV_KEY_ESCAPE)) {
            return RV_STAY;
        }
        engine.set_fade(0);
        return RV_POP;
    }

    void draw(rv::Canvas &canvas, const rv_frame &) const override {
        canvas.rect(0, 0, WIDTH, HEIGHT, rv_rgba(BACKGROUND, 0.8f));
        announce(canvas, "Paused", "P to go on");
    }
};

} // namespace

RV_GAME(serpent, Serpent)
RV_GAME(pause, Pause)
RV_MODULE(RV_SCENE("serpent", serpent), RV_SCENE("serpent-pause", pause))
