#include "model/lab/mouse/mms_protocol.hpp"
#include <catch2/catch_test_macros.hpp>
#include "model/text_utils.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

namespace {

struct Simulator {
    /// The replies to commands between semicolons, with "?" for one that is unknown.
    std::string replies_to(std::string_view commands) {
        std::string replies;
        for (const std::string_view command : split(commands, ";"))
            replies += protocol.answer(command).value_or("?") + ';';
        return replies;
    }

    Maze maze = maze_from(R"(
        +-+-+-+
        |    G|
        + +-+ +
        |   | |
        + +-+-+
        |S    |
        +-+-+-+)");
    TraceWriter writer{maze.grid};
    MmsProtocol protocol{maze, &writer};
};

}  // namespace

TEST_CASE_METHOD(Simulator, "a mouse begins facing north, and senses walls by half cells") {
    CHECK(replies_to("mazeWidth;mazeHeight;wasReset") == "3;3;false;");
    CHECK(replies_to("wallFront;wallRight;wallBack;wallLeft") == "false;false;true;true;");
    CHECK(replies_to("wallFront 4;wallFront 5;wallFrontRight") == "false;true;true;");
    CHECK(replies_to("hello;turnLeft 2;moveForward 1 1;getStat age") == "?;?;?;?;");
}

TEST_CASE_METHOD(Simulator, "a crash leaves the mouse at the wall") {
    CHECK(replies_to("moveForward 0;moveForward 5;wallFront;turnRight;moveForward 2") ==
          "crash;crash;true;ack;ack;");
    const MouseTally tally = protocol.mouse().tally();
    CHECK(tally.finished);
    CHECK(std::tuple{tally.steps, tally.turns, tally.crashes} == std::tuple{4U, 1U, 2U});
    CHECK(protocol.mouse().run().run.finished());
}

TEST_CASE_METHOD(Simulator, "a mouse cuts a corner diagonally, from the middle of a side") {
    CHECK(replies_to("turnRight45;moveForwardHalf;turnLeft45") == "ack;crash;ack;");
    CHECK(replies_to("moveForwardHalf 3;wallRight;wallFrontLeft;wallFrontRight") ==
          "ack;true;true;false;");
    CHECK(replies_to("turnRight45;moveForwardHalf;turnRight45;moveForwardHalf 3") ==
          "ack;ack;ack;ack;");
    CHECK(protocol.mouse().tally().steps == 4);
    CHECK(protocol.mouse().run().run.finished());
}

TEST_CASE_METHOD(Simulator, "the statistics are those of mms, and a reset costs 15") {
    CHECK(replies_to("getStat score;getStat best-run-turns;getStat total-distance") ==
          "2000;-1;0;");
    replies_to("moveForward;ackReset;moveForward 2;turnRight;moveForward 2");
    CHECK(replies_to("getStat total-distance;getStat best-run-distance;getStat "
                     "best-run-effective-distance;getStat score") == "10;8;21;24.4;");
    CHECK(protocol.mouse().run().run.finished());
}

TEST_CASE_METHOD(Simulator, "marks count from the bottom left, and have no reply") {
    using Layer = TracePicture::Layer;
    CHECK(replies_to("setColor 2 0 G;setText 0 2 a b 迷 and more;setWall 1 0 n;setColor 9 9 "
                     "r;setColor 0 0 x") == ";;;;?;");
    CHECK(writer.picture().get<char>(Layer::colour, cell(maze, 3, 3)) == 'G');
    CHECK(writer.picture().get(Layer::edge_marks, Square::below(cell(maze, 2, 2))) == 1);
    CHECK(writer.picture().get(Layer::text, cell(maze, 1, 1)) == 1);

    CHECK(replies_to("clearAllColor;clearText 0 2;clearWall 1 1 s") == ";;;");
    CHECK(writer.picture().get(Layer::colour, cell(maze, 3, 3)) == 0);
    CHECK(writer.picture().get(Layer::edge_marks, Square::below(cell(maze, 2, 2))) == 0);
    CHECK(writer.picture().get(Layer::text, cell(maze, 1, 1)) == 0);
    CHECK(writer.finish().texts == std::vector<std::string>{"a b ? and "});
}

}  // namespace smartmaze::test
