#include "app/cli/options.hpp"

#include <CLI/CLI.hpp>

#include "model/adventure/world.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/text_utils.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

using Command = Options::Command;

template <class Enum>
CLI::Option* add_choice(CLI::App& app, const std::string& flag, Enum& value, Names names,
                        const std::string& help) {
    const auto take = [&value, names](const std::string& name) {
        value = named<Enum>(name, names).value_or(value);
    };
    return app.add_option_function<std::string>(flag, take, help)
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
}

void take_size(std::string text, Options& options) {
    text = CLI::detail::find_and_replace(normalize_input(text), "×", "x");
    const auto cross = text.find('x');
    const auto width = parse_number<std::int64_t>(trimmed(std::string_view{text}.substr(0, cross)));
    const auto height =
        parse_number<std::int64_t>(trimmed(std::string_view{text}.substr(cross + 1)));
    if (!width || !height)
        throw CLI::ValidationError{"--size", tr("Write a size as COLUMNSxROWS, such as 50x30.")};
    if (!traits_of(options.shape).has_rows && *width != *height)
        throw CLI::ValidationError{"--size", tr("A circle's size is one number: its rings.")};
    options.width = *width;
    options.height = *height;
}

void add_place(CLI::App& command, const std::string& flag, std::optional<Position>& place,
               const std::string& help) {
    const auto take = [&place, flag](const std::string& text) {
        const std::string plain = normalize_input(text);
        const auto parts = split(plain, ", ");
        const auto fraction = [&](std::size_t i) {
            const auto number = parts.size() == 2 ? parse_number<double>(parts[i]) : std::nullopt;
            if (number && *number >= 0 && *number <= 1) return *number;
            throw CLI::ValidationError{flag, tr("Write a place as two fractions from 0 to 1, from "
                                                "the top left, such as 0.5,0.05.")};
        };
        place = {fraction(0), fraction(1)};
    };
    command.add_option_function<std::string>(flag, take, help)->type_name("X,Y");
}

/// CLI11 takes them in this order, so the size can depend on the shape.
void add_maze_options(CLI::App& command, Options& options) {
    Recipe& recipe = options.recipe;
    add_choice(command, "--shape", options.shape, shape_names, tr("The shape of the cells"));
    command.add_option_function<std::string>(
        "--size", [&](const std::string& text) { take_size(text, options); },
        tr("Columns and rows, such as 50x50, or a circle's rings"));
    command.add_option("--floors", options.floors, tr("How many floors, joined by stairs"));
    add_choice(command, "--algorithm", recipe.algorithm, algorithm_names,
               tr("How the maze is made"));
    command.add_option("--loops", recipe.loops, tr("The percentage of dead ends to remove"))
        ->check(CLI::Range(0, 100));
    command
        .add_option_function<int>(
            "--difficulty", [&](int level) { recipe.difficulty = level; },
            tr("From 1, the easiest for its size, to 5"))
        ->check(CLI::Range(1, hardest_level));
    command.add_option_function<std::string>(
        "--seed", [&](const std::string& text) { options.seed = text; },
        tr("The same seed gives the same maze"));
    command
        .add_option("--weave", recipe.weave,
                    tr("The percentage of cells tried as bridges over tunnels"))
        ->check(CLI::Range(0, 100));
    command.add_flag("--puzzles", recipe.puzzles, tr("Add keys, doors and other pieces"));
    command.add_option("--title", options.title, tr("The maze's title"));
}

CLI::Option* add_level(CLI::App& command, Options& options) {
    return command
        .add_option_function<int>(
            "--level", [&](int level) { options.level = level; }, tr("A level of the Adventure"))
        ->check(CLI::Range(1, last_level_for_one));
}

void add_commands(CLI::App& app, Options& options) {
    const auto add = [&](Command command, const std::string& name, const std::string& help) {
        return app.add_subcommand(name, help)->callback([&options, command] {
            options.command = command;
        });
    };
    const auto add_hints = [&](CLI::App* command) {
        command->add_option("--wall", options.symbols.wall, tr("The symbol for a wall in a text"));
        command->add_option("--start", options.symbols.start,
                            tr("The symbol for the start in a text"));
        command->add_option("--goal", options.symbols.goal, tr("The symbol for a goal in a text"));
        add_place(*command, "--start-at", options.picture.start,
                  tr("Where the start is in a picture, as fractions of its size"));
        add_place(*command, "--goal-at", options.picture.goal,
                  tr("Where the goal is in a picture, as fractions of its size"));
    };
    const auto add_input = [&](CLI::App* command) {
        add_hints(command);
        command->add_flag("--json", options.json, tr("Answer in JSON"));
        return command->add_option("FILE", options.input, tr("The maze to read"));
    };
    const std::string output_help = tr("The file to write; its extension chooses the format");

    CLI::App* const generate = add(Command::generate, "generate", tr("Make a maze"));
    add_maze_options(*generate, options);
    CLI::Option* const level = add_level(*generate, options);
    for (const char* const other : {"--shape", "--size", "--floors", "--algorithm", "--loops",
                                    "--difficulty", "--seed", "--puzzles", "--weave"})
        level->excludes(other);
    generate->add_option("-o,--output", options.output, output_help)->required();

    add_input(add(Command::info, "info", tr("Describe a maze")))->required();

    CLI::App* const solve = add(Command::solve, "solve", tr("Find the shortest route"));
    add_input(solve)->required();
    solve->add_option("-o,--output", options.output, output_help);

    CLI::App* const convert =
        add(Command::convert, "convert", tr("Write a maze in another format"));
    convert->add_option("IN", options.input, tr("The maze to read"))->required();
    convert->add_option("OUT", options.output, output_help)->required();
    add_hints(convert);
    convert->add_flag("--solution", options.with_solution, tr("Draw the solution in"));

    CLI::App* const play =
        add(Command::play, "play", tr("Play by typed commands; with no file, a new maze"));
    add_level(*play, options)->excludes(add_input(play));
    play->add_flag("--brief", options.brief, tr("Say less, in lines of at most 40 characters"));
}

}  // namespace

std::variant<Options, Status> parse_options(std::vector<std::string> arguments, Streams streams) {
    std::ranges::reverse(arguments);  // as CLI11 takes them

    Language language = Language::system;
    Options options;

    CLI::App app{"", "smartmaze-cli"};
    app.allow_windows_style_options(false);  // on Windows too, a path may begin with a slash
    try {
        // The language comes first, since the help is written in it.
        CLI::App early;
        add_choice(*early.allow_extras(), "--lang", language, language_names, "");
        early.set_help_flag();
        early.parse(std::vector{arguments});
        use_language(language);

        app.description(tr("SmartMaze without a window."));
        app.set_version_flag("--version", SMARTMAZE_VERSION);
        app.require_subcommand(1)->fallthrough();
        add_choice(app, "--lang", language, language_names, tr("The language of the answers"));
        add_commands(app, options);
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, streams.out, streams.err) == 0 ? Status::done : Status::wrong_usage;
    }
    return options;
}

}  // namespace smartmaze::cli
