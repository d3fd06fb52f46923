#include <boost/json/parse.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <thread>
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "model/text_utils.hpp"
#include "tests/app/cli/ask.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {

namespace {

struct Bot {
    Bot() { write_file(maze, "+-+-+-+\n|    G|\n+ +-+ +\n|S  | |\n+-+-+-+\n"); }

    Answer run(std::vector<std::string> options, const std::vector<std::string>& arguments) const {
        options.insert(options.begin(), {"bot", maze});
        options.insert(options.end(), {"--", SAMPLE_MOUSE});
        options.insert(options.end(), arguments.begin(), arguments.end());
        return ask(options);
    }

    ScratchFolder folder;
    std::string maze = folder / "maze.txt";
};

}  // namespace

TEST_CASE("generate --trace opens each passage of its maze, a line a step") {
    const Answer answer =
        ask({"generate", "--size", "6x5", "--algorithm", "wilson", "--seed", "3", "--trace"});
    Maze maze{square(6, 5)};
    for (const std::string_view line : split(answer.out, "\n")) {
        const auto step = boost::json::parse(line).as_object();
        if (!step.contains("open")) continue;
        const auto end = [&](std::size_t i) {
            return cell(maze, step.at("open").at(i).at(0).to_number<int>(),
                        step.at("open").at(i).at(1).to_number<int>());
        };
        maze.passages.insert(maze.grid.links(end(0)).to(end(1)).value().edge);
    }
    CHECK(maze == generated(6, 5, {Algorithm::wilson, 3}));
    CHECK(ask({"generate"}).status == Status::wrong_usage);
}

TEST_CASE_METHOD(Bot, "solve --method gives that solver's route and the cells that it visited") {
    const auto answer =
        boost::json::parse(ask({"solve", maze, "--json", "--method", "a-star"}).out);
    CHECK(answer.at("route") == boost::json::parse("[[1,2],[1,1],[2,1],[3,1]]"));
    CHECK(answer.at("visited").to_number<int>() <= 5);
    CHECK_FALSE(mentions(ask({"solve", maze, "--method", "depth-first"}).out, "Solvable in"));
    CHECK(
        ask({"solve", maze, "--trace"}).out.starts_with("{\"begin\":[1,2]}\n{\"visit\":[1,2]}\n"));
    CHECK_FALSE(
        boost::json::parse(ask({"solve", maze, "--json"}).out).as_object().contains("visited"));
}

TEST_CASE_METHOD(Bot, "bot prints a line for each maze, and saves a run that can be opened") {
    const Answer answer =
        run({maze, "--json"}, {"follow", "3", "a b", "\"$HOME\\\"", "--lang", "*\\"});
    CHECK(answer.status == Status::done);
    REQUIRE(split(answer.out, "\n").size() == 2);
    CHECK(mentions(answer.out,
                   R"("finished":true,"steps":3,"turns":1,"crashes":0,"ended":"exited")"));
    CHECK(answer.err.starts_with(R"([a b]["$HOME\"][--lang][*\])"));

    CHECK(mentions(run({"--max-steps", "2"}, {"follow", "9"}).out,
                   "It did not reach the goal. Steps: 2."));
    run({"-o", folder / "run.smaze"}, {"follow", "9"});
    const Document saved = *import_file(folder / "run.smaze", Progress::none());
    CHECK(saved.run.finished());
    CHECK(saved.run.steps() == 3);
}

TEST_CASE_METHOD(Bot, "a name with a wildcard stands for the files that it matches") {
    for (const char* name : {"b.smaze", "a.smaze", "c.png"})
        ask({"generate", "--size", "3", "-o", folder / name});
    const Answer answer = ask({"bot", folder / "?.smaze", "--", SAMPLE_MOUSE, "follow", "1"});
    const auto lines = split(answer.out, "\n");
    REQUIRE(lines.size() == 2);
    CHECK(mentions(std::string{lines[0]}, "a.smaze"));
    CHECK(mentions(std::string{lines[1]}, "b.smaze"));
}

TEST_CASE_METHOD(Bot, "a program that misbehaves is stopped, with the cause") {
    const auto [mode, timeout, cause] = GENERATE(
        table<std::string, std::string, std::string>({{"hang", "0.3", "ran out of time"},
                                                      {"deaf", "0.3", "ran out of time"},
                                                      {"flood", "60", "flooded its output"},
                                                      {"nonsense", "60", "The first was “hello”"},
                                                      {"chinese", "60", "迷宫迷”"},
                                                      {"crash", "3", "kept walking into a wall"},
                                                      {"die", "60", "failed with status 3"}}));
    const Answer answer = run({"--timeout", timeout}, {mode});
    CHECK(answer.status == Status::refused);
    CHECK(mentions(answer.err, cause));
    CHECK(mentions(answer.out, "It did not reach the goal."));
}

TEST_CASE_METHOD(Bot, "a program that cannot run says why") {
    CHECK(mentions(ask({"bot", maze, "--", "no-such-program-here"}).err,
                   "Could not start no-such-program-here"));
    CHECK(ask({"bot", maze}).status == Status::wrong_usage);
    ask({"generate", "--shape", "circle", "--size", "3", "-o", maze = folder / "round.smaze"});
    CHECK(mentions(run({}, {"follow", "1"}).err, "one floor of squares"));
}

TEST_CASE_METHOD(Bot, "a program is ended with its children") {
    // The sample's own arguments are not Unicode on Windows, so this name is plain.
    const std::string trail = "trail-of-sample-mouse";
    std::filesystem::remove(trail);
    run({"--timeout", "3"},
        {"parent", from_path(to_path(SAMPLE_MOUSE).make_preferred()) + " child " + trail});

    std::this_thread::sleep_for(std::chrono::milliseconds{300});
    const auto size = std::filesystem::file_size(trail);
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
    CHECK(std::filesystem::file_size(trail) == size);
    std::filesystem::remove(trail);
}

}  // namespace smartmaze::test
