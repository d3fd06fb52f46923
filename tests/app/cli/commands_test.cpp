#include "app/cli/commands.hpp"

#include <boost/json/parse.hpp>
#include <catch2/catch_test_macros.hpp>
#include <sstream>

#include "app/storage/files.hpp"
#include "model/share/share_code.hpp"
#include "model/text_utils.hpp"
#include "tests/app/cli/ask.hpp"
#include "tests/support/fixtures.hpp"
#include "tests/support/photograph.hpp"

namespace smartmaze::test {
namespace {

using boost::json::parse;

struct Files {
    Files() { write_file(maze, "Bend\n+-+-+-+\n|S    |\n+-+-+ +\n|G    |\n+-+-+-+\n"); }

    ScratchFolder folder;
    std::string maze = folder / "迷宫.txt";
};

}  // namespace

TEST_CASE_METHOD(Files, "solve gives the fewest lines that make play finish, in every level") {
    const std::string file = folder / "level.smaze";
    for (int level = 0; level <= 60; ++level) {
        CAPTURE(level);
        if (level > 0)
            REQUIRE(ask({"generate", "--level", std::to_string(level), "-o", file}).status ==
                    Status::done);
        const auto solved = parse(ask({"solve", "--json", level > 0 ? file : maze}).out);
        CHECK(solved.at("pieces").as_object().empty() == (level <= 10));

        std::string typed;
        for (const auto& line : solved.at("commands").as_array())
            typed += std::string{line.as_string()} + '\n';
        const std::string played = ask({"play", "--json", level > 0 ? file : maze}, typed).out;
        const auto answers = split(played, "\n");
        REQUIRE(answers.size() == solved.at("commands").as_array().size());
        CHECK(parse(answers.back()).at("finished") == true);
        CHECK(solved.at("shortest_moves") == answers.size());
    }
    CHECK(ask({"generate", "--level", "61", "-o", file}).status == Status::wrong_usage);
}

TEST_CASE_METHOD(Files, "a share code is made into a file, and played") {
    const std::string by_seed = folder / "seed.smaze";
    const std::string by_code = folder / "code.smaze";
    ask({"generate", "--shape", "hexagon", "--size", "7x5", "--algorithm", "prim", "--seed", "42",
         "-o", by_seed});
    const std::string code =
        write_share_code({*Grid::make(Shape::hexagon, 7, 5), {Algorithm::prim, 42}});

    const Answer made = ask({"generate", "--code", ' ' + normalize_input(code), "-o", by_code});

    CHECK(made.status == Status::done);
    CHECK(made.err.empty());
    CHECK(*read_file(by_code) == *read_file(by_seed));
    const Answer played = ask({"play", "--code", code.substr(0, 3), code.substr(3)}, "where\n");
    CHECK(played.status == Status::done);
    CHECK(played.out == ask({"play", by_seed}, "where\n").out);

    CHECK(ask({"play", "--code", "Code " + code}, "where\n").out == played.out);
    CHECK(ask({"play", "--code", "难度 3 分享码：" + code}, "where\n").out == played.out);
    CHECK(ask({"play", "--code", "Code"}).status == Status::refused);
    const std::string missed = write_share_code({square(2, 2), {.difficulty = 5}});
    CHECK(ask({"generate", "--code", missed, "-o", by_code}).err.empty());
    CHECK(mentions(ask({"play", code}).err, "--code"));
    CHECK(mentions(ask({"book", code, "-o", folder / "book.pdf"}).err, "--code"));
    CHECK_FALSE(mentions(ask({"play", folder / "missing.smaze"}).err, "--code"));

    CHECK(ask({"play", "--code", code.substr(1)}).status == Status::refused);
    const std::string slow = write_share_code({square(10'000, 10'000), {Algorithm::aldous_broder}});
    CHECK(mentions(ask({"generate", "--code", slow, "-o", folder / "maze.pgn"}).err, ".png"));
    CHECK(ask({"play", "--code", ""}).status == Status::refused);
    CHECK(ask({"play", by_seed, "--code", code}).status == Status::wrong_usage);
    CHECK(ask({"generate", "--code", code, "--seed", "1", "-o", by_code}).status ==
          Status::wrong_usage);
}

TEST_CASE_METHOD(Files, "organic and woven mazes are made, counted, exported and played") {
    const std::string file = folder / "maze.png";
    for (const auto& [flag, value] : {std::pair{"--shape", "organic"}, {"--weave", "70"}}) {
        REQUIRE(
            ask({"generate", "--size", "12x9", flag, value, "--seed", "4", "-o", file}).status ==
            Status::done);
        const auto solved = parse(ask({"solve", "--json", file}).out);
        CHECK(solved.at("cells") == 108);
        CHECK((solved.at("crossings").as_int64() > 0) == (solved.at("shape") == "square"));
        CHECK(solved.at("picture_route").as_array().size() == solved.at("route").as_array().size());

        std::string typed;
        for (const auto& line : solved.at("commands").as_array())
            typed += std::string{line.as_string()} + '\n';
        const std::string played = ask({"play", "--json", file}, typed).out;
        CHECK(parse(split(played, "\n").back()).at("finished") == true);
    }
    CHECK(mentions(ask({"convert", file, folder / "maze.txt"}).err, "cannot hold bridges"));
    CHECK(mentions(ask({"generate", "--shape", "circle", "--weave", "5", "-o", file}).err,
                   "can be woven"));
}

TEST_CASE_METHOD(Files,
                 "the ends of a picture are given, and its route is told, in fractions of it") {
    Page page{generate(Maze{*Grid::make(Shape::hexagon, 8, 7)}, {})};
    page.close_gaps();
    const std::string file = folder / "page.png";
    REQUIRE_FALSE(write_file(file, png_of(page.scanned().colour)));
    CHECK(mentions(ask({"info", file}).err, "--start-at"));

    const auto solved =
        parse(ask({"solve", "--json", file, "--start-at", "0.8,0.3", "--goal-at", "0.2，0.7"}).out);
    CHECK(solved.at("shape") == "traced");
    CHECK(solved.at("ends_assumed") == false);
    const auto is_near = [](const boost::json::value& point, Position place) {
        return length_of(Position{point.at(0).as_double(), point.at(1).as_double()} - place) < 0.08;
    };
    CHECK(is_near(solved.at("picture_route").as_array().front(), {0.8, 0.3}));
    CHECK(is_near(solved.at("picture_route").as_array().back(), {0.2, 0.7}));

    for (const char* const place : {"80,30", "0.5", "nan,0", "a,b"})
        CHECK(ask({"solve", file, "--start-at", place}).status == Status::wrong_usage);
    CHECK(mentions(ask({"solve", maze, "--goal-at", "0,0"}).err, "not a picture"));
}

TEST_CASE_METHOD(Files, "generate makes the same maze from the same seed") {
    for (const char* const name : {"a.smaze", "b.smaze"}) {
        const Answer answer =
            ask({"generate", "--size", "7x5", "--seed", "3", "-o", folder / name});
        CHECK(answer.status == Status::done);
        CHECK(answer.err.empty());
    }
    CHECK(*read_file(folder / "a.smaze") == *read_file(folder / "b.smaze"));
    CHECK(parse(ask({"info", folder / "a.smaze", "--json"}).out).at("passages") == 34);
}

TEST_CASE_METHOD(Files, "generate makes any shape, with floors, loops and a difficulty") {
    const std::string file = folder / "a.smaze";
    const Answer answer =
        ask({"generate", "--size", "8", "--shape", "circle", "--floors", "2", "--algorithm",
             "wilson", "--loops", "20", "--difficulty", "2", "--seed", "1", "-o", file});
    CHECK(answer.status == Status::done);
    CHECK(answer.err.empty());

    const auto figures = parse(ask({"solve", file, "--json"}).out);
    CHECK(figures.at("shape") == "circle");
    CHECK(figures.at("height") == 8);
    CHECK(figures.at("floors") == 2);
    CHECK(figures.at("difficulty") == 2);
    CHECK(figures.at("passages").as_int64() >= figures.at("cells").as_int64());
    CHECK(figures.at("route").at(0) == parse("[1, 8, 1]"));
    CHECK(figures.at("goals") == parse("[[1, 1, 2]]"));
}

TEST_CASE_METHOD(Files, "generate says what it cannot make") {
    const std::string file = folder / "a.smaze";
    const Answer rows = ask({"generate", "--shape", "circle", "--algorithm", "eller", "-o", file});
    CHECK(rows.status == Status::refused);
    CHECK(mentions(rows.err, "row by row"));
    CHECK(ask({"generate", "--size", "4x5", "--shape", "circle", "-o", file}).status ==
          Status::wrong_usage);
    CHECK(ask({"generate", "--difficulty", "6", "-o", file}).status == Status::wrong_usage);
    CHECK_FALSE(std::filesystem::exists(to_path(file)));

    const Answer corridor = ask({"generate", "--size", "9x1", "--difficulty", "5", "-o", file});
    CHECK(corridor.status == Status::done);
    CHECK(mentions(corridor.err, "Difficulty 5 was out of reach. This maze is 1."));
}

TEST_CASE_METHOD(Files, "info gives a maze's figures") {
    CHECK(parse(ask({"info", maze, "--json"}).out) == parse(R"({
        "shape": "square", "width": 3, "height": 2, "floors": 1, "cells": 6, "passages": 5,
        "regions": 1, "dead_ends": 2, "crossings": 0,
        "start": [1, 1], "goals": [[1, 2]], "ends_assumed": false,
        "shortest_moves": 5, "decisions": 0, "effort": 5, "difficulty": 3, "pieces": {},
        "title": "Bend"})"));
    CHECK(mentions(ask({"info", maze}).out, "Bend, 3 by 2."));
}

TEST_CASE_METHOD(Files, "solve gives the route, and draws it in a file") {
    const Answer answer = ask({"solve", maze, "--json", "-o", folder / "solved.blocks"});

    CHECK(parse(answer.out).at("route") == parse("[[1,1], [2,1], [3,1], [3,2], [2,2], [1,2]]"));
    CHECK(mentions(*read_file(folder / "solved.blocks"), "#S****#"));
}

TEST_CASE_METHOD(Files, "a maze with no route is still solved without an error") {
    write_file(maze, "+-+-+\n|S|G|\n+-+-+\n");
    const Answer answer = ask({"solve", maze, "--json"});

    CHECK(answer.status == Status::done);
    CHECK(parse(answer.out).at("shortest_moves").is_null());
    CHECK(parse(answer.out).at("effort").is_null());
}

TEST_CASE_METHOD(Files, "convert says what it lost, and refuses what it cannot hold") {
    const Answer lossy = ask({"convert", maze, folder / "out.num"});
    CHECK(lossy.status == Status::done);
    CHECK(mentions(lossy.err, "title"));

    const Answer refused = ask({"convert", maze, folder / "out.maz"});
    CHECK(refused.status == Status::refused);
    CHECK(mentions(refused.err, "not 3 by 2"));
    CHECK_FALSE(std::filesystem::exists(to_path(folder / "out.maz")));
}

TEST_CASE_METHOD(Files, "play answers each line with one line") {
    const Answer answer =
        ask({"play", maze, "--json"}, "up\nDash Right\nnonsense\ndrift down\nquit\nleft\n");
    const auto lines = split(answer.out, "\n");

    REQUIRE(lines.size() == 5);
    CHECK(parse(lines[0]).at("steps") == 0);
    CHECK(parse(lines[1]).at("position") == parse("[3, 1]"));
    CHECK(parse(lines[2]).at("finished") == false);
    CHECK(parse(lines[3]).at("finished") == true);
    CHECK(mentions(ask({"play", maze}, "up\n").out, "Wall."));
}

TEST_CASE_METHOD(Files, "refused input exits with 1 and its cause") {
    write_file(maze, "+-+-+\n|S|S|\n+-+-+\n");
    const Answer damaged = ask({"info", maze, "--json"});
    CHECK(damaged.status == Status::refused);
    CHECK(damaged.out.empty());
    CHECK(mentions(damaged.err, "Line 2, column 4"));

    const Answer huge = ask({"generate", "--size", "10001x10000", "-o", folder / "a.smaze"});
    CHECK(huge.status == Status::refused);
    CHECK(mentions(huge.err, "limit of 100000000 cells"));
}

TEST_CASE("wrong usage exits with 2, and help with 0") {
    CHECK(ask({}).status == Status::wrong_usage);
    CHECK(ask({"info"}).status == Status::wrong_usage);
    CHECK(ask({"generate", "--size", "big", "-o", "a.smaze"}).status == Status::wrong_usage);
    CHECK(ask({"--help"}).status == Status::done);
}

}  // namespace smartmaze::test
