#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include "model/formats/json/smaze.hpp"
#include "model/limits.hpp"
#include "model/play/score.hpp"
#include "model/solve/puzzle_solver.hpp"
#include "tests/model/formats/checks.hpp"
#include "tests/model/play/run_fixture.hpp"

namespace smartmaze::test {
namespace {

/// A row of six with a pocket under its second cell, and another under its fifth.
constexpr std::string_view row_with_pockets = R"(
    +---+---+---+---+---+---+
    | S                   G |
    +---+   +---+---+   +---+
    |   |   |   |   |   |   |
    +---+---+---+---+---+---+)";

struct PieceFixture : RunFixture {
    PieceFixture() : RunFixture{row_with_pockets} {}

    void put(std::initializer_list<std::pair<Point, Piece>> pieces) {
        for (const auto& [point, piece] : pieces) maze.pieces[*maze.cell_at(point)] = piece;
        run = Run{maze};
    }

    /// Each letter is a step: l, r, u or d. A capital is the second walker's.
    Outcome walk(std::string_view letters) {
        std::optional<Outcome> last;
        for (const char letter : letters) {
            const std::size_t index = std::string_view{"urdlURDL"}.find(letter);
            last =
                apply(Walk{static_cast<Direction>(index % 4)}, index < 4 ? End::start : End::goal);
        }
        return last.value();
    }

    std::optional<std::size_t> fewest_moves() const { return PuzzleSolver{maze}.fewest_moves(); }
};

}  // namespace

TEST_CASE_METHOD(PieceFixture, "a door opens only for the key with its mark") {
    put({{{2, 2}, {PieceKind::key, Mark::moon}}, {{3, 1}, {PieceKind::door, Mark::moon}}});
    CHECK(walk("rr").kind == Outcome::Kind::blocked);
    CHECK(run.moves() == 1);
    walk("durrrr");
    CHECK(run.finished());
    CHECK(fewest_moves() == 7);

    put({{{2, 2}, {PieceKind::key, Mark::sun}}});
    CHECK(walk("rdur").kind == Outcome::Kind::blocked);
    CHECK_FALSE(fewest_moves());
}

TEST_CASE_METHOD(PieceFixture,
                 "ice slides a walker past turnings, to its end or to what is in the way") {
    put({{{2, 1}, {PieceKind::ice}}, {{3, 1}, {PieceKind::ice}}});
    CHECK(walk("r").steps() == 3);
    CHECK(run.moves() == 1);
    CHECK(fewest_moves() == 3);

    put({{{4, 1}, {PieceKind::door}}});
    walk("r");
    CHECK(position() == Point{3, 1});
}

TEST_CASE_METHOD(PieceFixture, "a slope carries a walker down, and cannot be climbed") {
    put({{{3, 1}, {.kind = PieceKind::slope, .downhill = Direction::right}}});
    walk("rr");
    CHECK(position() == Point{4, 1});
    CHECK(walk("l").kind == Outcome::Kind::blocked);
}

TEST_CASE_METHOD(PieceFixture, "a lever swaps its gates each time that it is stepped on") {
    put({{{2, 2}, {PieceKind::lever}}, {{3, 1}, {PieceKind::gate}}});
    CHECK(walk("rdudur").kind == Outcome::Kind::blocked);
    CHECK(walk("dur").kind == Outcome::Kind::walked);

    put({{{4, 1}, {.kind = PieceKind::gate, .is_on = true}}});
    CHECK(walk("rdurr").kind == Outcome::Kind::blocked);
    CHECK_FALSE(fewest_moves());
}

TEST_CASE_METHOD(PieceFixture,
                 "a portal leads to its twin, and back only when it is entered again") {
    put({{{2, 2}, {PieceKind::portal}},
         {{5, 2}, {PieceKind::portal}},
         {{3, 1}, {PieceKind::door}}});
    walk("rd");
    CHECK(position() == Point{5, 2});
    walk("ud");
    CHECK(position() == Point{2, 2});
    CHECK(fewest_moves() == 4);
}

TEST_CASE_METHOD(PieceFixture,
                 "the minotaur takes two steps, sideways first, and Undo takes back a catch") {
    put({{{5, 2}, {PieceKind::minotaur}}});
    walk("r");
    CHECK(run.puzzle().minotaur == cell(maze, 4, 1));
    walk("l");
    CHECK(run.puzzle().minotaur == cell(maze, 2, 1));
    walk("r");
    CHECK(run.ending() == Ending::caught);

    apply(Undo{});
    CHECK_FALSE(run.over());
    CHECK(position() == Point{1, 1});
    CHECK_FALSE(fewest_moves());
}

TEST_CASE_METHOD(PieceFixture, "the goal is no refuge while the minotaur stands on it") {
    PuzzleState state = first_state(maze, maze.goals.front());
    state.walkers[0] = cell(maze, 5, 1);
    state.minotaur = maze.goals.front();
    const Link exit = maze.exits(state.walkers[0]).towards(Direction::right).value();
    CHECK(take_turn(maze, state, End::start, exit).result == Turn::Result::caught);
}

TEST_CASE_METHOD(PieceFixture,
                 "a plate holds its gate open for the other walker, and the two must meet") {
    put({{{5, 2}, {PieceKind::plate}}, {{3, 1}, {PieceKind::gate}}});
    CHECK(walk("rr").kind == Outcome::Kind::blocked);
    CHECK(walk("LDr").kind == Outcome::Kind::walked);
    CHECK(walk("rUl").kind == Outcome::Kind::blocked);
    walk("r");
    CHECK(run.finished());
}

TEST_CASE_METHOD(PieceFixture, "a drift stops beside a snake, and a step onto it is caught") {
    put({{{4, 1}, {PieceKind::snake}}});
    walk("r");
    apply(Walk{Direction::right, Stride::drift});
    CHECK(position() == Point{3, 1});
    walk("r");
    CHECK(run.is_caught_by_piece());
}

TEST_CASE_METHOD(PieceFixture, "no skill gets round a puzzle") {
    put({{{2, 2}, {PieceKind::lever}}, {{3, 1}, {PieceKind::gate}}});
    walk("r");
    CHECK(apply(Pass{Direction::right}).kind == Outcome::Kind::not_in_a_puzzle);
    CHECK(apply(Teleport{maze.start}).kind == Outcome::Kind::not_in_a_puzzle);
    CHECK(walk("L").kind == Outcome::Kind::not_in_a_puzzle);
}

TEST_CASE_METHOD(PieceFixture, "the solver knows when a key has been left behind") {
    put({{{2, 2}, {PieceKind::key}},
         {{3, 1}, {.kind = PieceKind::slope, .downhill = Direction::right}},
         {{5, 1}, {PieceKind::door}}});
    const PuzzleSolver solver{maze};
    walk("r");
    CHECK_FALSE(solver.is_lost(run.puzzle()));
    walk("r");
    CHECK(solver.is_lost(run.puzzle()));
}

TEST_CASE("the solver says when a maze is past its limit") {
    Maze maze = generated(1000, 501, {Algorithm::simple, 1});
    maze.pieces[1] = {PieceKind::key};
    const PuzzleSolver solver{maze};
    CHECK(solver.is_past_limit());
    CHECK_FALSE(solver.fewest_moves());
}

TEST_CASE("a new maze with puzzles can be solved in any shape, and never lost") {
    const Shape shape =
        GENERATE(Shape::square, Shape::hexagon, Shape::triangle, Shape::circle, Shape::organic);
    int with_pieces = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        CAPTURE(shape, seed);
        const int size = 6 + static_cast<int>(seed % 10);
        const Recipe recipe{.algorithm = Algorithm::advanced,
                            .seed = seed,
                            .loops = seed % 3 == 0 ? 30 : 0,
                            .puzzles = true};
        const Maze maze =
            generate(Maze{*Grid::make(shape, size, size, seed % 4 == 0 ? 2 : 1)}, recipe);
        const PuzzleSolver solver{maze};
        CHECK(solver.fewest_moves());
        CHECK(solver.lost_states() == 0);
        with_pieces += maze.pieces.empty() ? 0 : 1;
    }
    CHECK(with_pieces > 50);
}

TEST_CASE_METHOD(PieceFixture,
                 "a save with pieces is version 2, and a wrong piece is refused by its key") {
    CHECK(write_smaze(Document{maze}).find("\"version\": 1") != std::string::npos);
    put({{{2, 2}, {PieceKind::key}}, {{3, 1}, {PieceKind::door}}});
    const std::string text = write_smaze(Document{maze});
    CHECK(text.find("\"version\": 2") != std::string::npos);
    CHECK(opened(read_smaze(text)).maze == maze);

    CHECK(error_of(read_smaze(replaced(text, "[2,2]", "[3,1]"))).code ==
          ErrorCode::two_pieces_in_a_cell);
    CHECK(error_of(read_smaze(replaced(text, "[2,2]", "[1,1]"))).code == ErrorCode::piece_on_end);
    CHECK(error_of(read_smaze(replaced(text, "\"door\"", "\"trap\""))).key ==
          "maze.pieces[0].kind");
}

TEST_CASE("stars are for finishing, for every ball and for coming near par") {
    CHECK(Stars{.moves = 25, .par = 20}.count() == 1);
    CHECK(Stars{.moves = 24, .par = 20}.count() == 2);
    CHECK(Stars{.moves = 7, .par = 5, .has_every_ball = true}.count() == 3);
}

}  // namespace smartmaze::test
