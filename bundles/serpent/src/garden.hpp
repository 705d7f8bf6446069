// The rules: a serpent that grows by each fruit, and dies at a wall or its own body.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

struct Cell {
    int x, y;
    bool operator==(Cell other) const { return x == other.x && y == other.y; }
    Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
};

// Plain data, so that it can be saved as it is.
class Garden {
public:
    static constexpr int COLUMNS = 30, ROWS = 16;

    explicit Garden(uint64_t seed = 0) : random(seed) {}

    // The head comes first.
    const Cell *begin() const { return body.data(); }
    const Cell *end() const { return body.data() + length; }
    Cell fruit() const { return food; }
    Cell heading() const { return direction; }
    int score() const { return 10 * (length - FIRST_LENGTH); }
    bool started() const { return moving; }
    bool won() const { return length == COLUMNS * ROWS; }
    bool over() const { return dead || won(); }

    // Two quick turns are both kept, one for each move.
    void steer(Cell way) {
        Cell last = queued > 0 ? turns[queued - 1] : direction;
        if (queued < turns.size() && way.x * last.x + way.y * last.y == 0) {
            turns[queued++] = way;
        }
        moving = true;
    }

    void step() {
        if (moving && !over() && ++waited >= std::max(4, 9 - length / 8)) {
            waited = 0;
            move();
        }
    }

private:
    static constexpr int FIRST_LENGTH = 3;

    void move() {
        if (queued > 0) {
            direction = turns[0];
            turns[0] = turns[1];
            queued--;
        }
        Cell head = body[0] + direction;
        // The tail's cell is free by the time the head gets there.
        dead = head.x < 0 || head.x >= COLUMNS || head.y < 0 || head.y >= ROWS || std::count(begin(), end() - 1, head) > 0;
        if (!dead) {
            length += head == food ? 1 : 0;
            std::copy_backward(begin(), end() - 1, body.data() + length);
            body[0] = head;
            while (!won() && std::count(begin(), end(), food) > 0) {
                food = {below(COLUMNS), below(ROWS)};
            }
        }
    }

    int below(unsigned limit) {
        random = random * 6364136223846793005u + 1442695040888963407u;
        return static_cast<int>((random >> 33) % limit);
    }

    std::array<Cell, COLUMNS * ROWS> body{{{6, 8}, {5, 8}, {4, 8}}};
    std::array<Cell, 2> turns{};
    size_t queued = 0;
    uint64_t random;
    Cell direction{1, 0};
    Cell food{20, 8};
    int length = FIRST_LENGTH;
    int waited = 0;
    bool moving = false;
    bool dead = false;
};
