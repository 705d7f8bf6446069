// The scene: input for the garden, and its picture.
#include "garden.hpp"

#include <revolve.hpp>

namespace {

constexpr int WIDTH = 1280, HEIGHT = 720, STATE_VERSION = 1;
constexpr float CELL = 36, LEFT = 100, TOP = 84, CENTRE = WIDTH / 2.0f;
constexpr uint32_t BACKGROUND = 0xFF101C1F, MUTED = 0xFF93A0BD;

// As bnd.bnd lists them.
enum Action { GO_LEFT, GO_RIGHT, GO_UP, GO_DOWN, PAUSE };
constexpr Cell WAYS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

float left_of(Cell cell) { return LEFT + static_cast<float>(cell.x) * CELL; }
float top_of(Cell cell) { return TOP + static_cast<float>(cell.y) * CELL; }

class Serpent final : public rv::Game {
public:
    void start_up(rv::Engine &engine) override {
        engine.set_resolution(WIDTH, HEIGHT);
        fruit = engine.audio().load("fruit.wav");
        lost = engine.audio().load("lost.wav");
        garden = Garden(engine.seed());
    }

    rv_command frame(rv::Engine &engine, const rv::Tick &tick) override {
        if (garden.over()) {
            return offer_another_game(engine, tick);
        }
        for (Action action : {GO_LEFT, GO_RIGHT, GO_UP, GO_DOWN}) {
            if (tick.action_pressed(action)) {
                garden.steer(WAYS[action]);
            }
        }
        int score = garden.score();
        garden.step();
        if (garden.score() > score) {
            engine.audio().play(fruit, 1, 1, left_of(*garden.begin()) / CENTRE - 1);
            engine.put(RV_SHARED, "score.serpent", std::max<double>(garden.score(), engine.number(RV_SHARED, "score.serpent", 0)));
        } else if (garden.over()) {
            engine.audio().play(lost);
            engine.controls().rumble(0, 0.9f, 0.4f, 0.3f);
        }
        return tick.action_pressed(PAUSE) ? RV_PAUSE : RV_STAY;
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
        if (!garden.started()) {
            canvas.text("Arrows to steer   ·   Esc to pause", CENTRE, 475, 22, MUTED, RV_ALIGN_CENTER);
        }
    }

    void save(rv::Saver &saver) const override { saver.write(STATE_VERSION, garden); }
    void restore(const rv::State &state) override { state.read(STATE_VERSION, garden); }

private:
    rv_command offer_another_game(rv::Engine &engine, const rv::Tick &tick) {
        int32_t answer = engine.ui().dialog(garden.won() ? "Garden filled" : "Game over",
                                            "You scored " + std::to_string(garden.score()) + ".", {"Play again", "Menu"});
        if (answer == 0) {
            garden = Garden(engine.seed() + tick.count);
        }
        return answer == 1 || engine.ui().cancelled() ? RV_POP : RV_STAY;
    }

    Garden garden;
    rv_sound fruit = 0, lost = 0;
};

} // namespace

RV_GAME(serpent, Serpent)
RV_MODULE(RV_SCENE("serpent", serpent))
