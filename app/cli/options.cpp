#include "app/cli/options.hpp"

#include <wx/dir.h>
#include <wx/filefn.h>
#include <CLI/CLI.hpp>

#include <numeric>
#include "app/cli/option_groups.hpp"
#include "app/storage/files.hpp"
#include "model/adventure/world.hpp"
#include "model/limits.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/text_utils.hpp"
#include "view/text/translate.hpp"
#include "view/wx_string.hpp"

namespace smartmaze::cli {
namespace {

using Command = Options::Command;

void take_size(const std::string& text, Options& options) {
    std::tie(options.width, options.height) = parse_size<std::int64_t>(text);
    if (!traits_of(options.shape).has_rows && options.width != options.height)
        throw CLI::ValidationError{"--size", tr("A circle's size is one number: its rings.")};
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

    command
        .add_option_function<int>(
            "--difficulty", [&](int level) { recipe.difficulty = level; },
            tr("From 1, the easiest for its size, to 5"))
        ->check(CLI::Range(1, hardest_level));
    add_recipe_options(command, options);
    command.add_option("--title", options.title, tr("The maze's title"));
}

void add_bot_options(CLI::App& command, Options& options) {
    ProgramLimits& limits = options.program_limits;
    command.add_option("MAZE", options.files, tr("The mazes to solve"))->required();
    command.add_flag("--json", options.json, tr("Answer in JSON"));
    command
        .add_option_function<std::int64_t>(
            "--max-steps",
            [&](std::int64_t steps) { limits.steps = static_cast<std::size_t>(steps); },
            tr("Stop it after so many cells"))
        ->check(CLI::Range(std::int64_t{1}, static_cast<std::int64_t>(smartmaze::limits::steps)));
    command
        .add_option_function<double>(
            "--timeout",
            [&](double seconds) { limits.time = std::chrono::duration<double>{seconds}; },
            tr("Stop it after so many seconds in one maze"))
        ->check(CLI::Validator{[](const std::string& text) {
                                   return parse_number<double>(text).value_or(0) > 0
                                              ? ""
                                              : tr("Give a number of seconds above 0.");
                               },
                               "SECONDS"});
    command.add_option("-o,--output", options.output, tr("A .smaze file to save the run in"));
}

/// Takes the program's own command, after "--", off the arguments of `bot`.
std::vector<std::string> take_program(std::vector<std::string>& arguments) {
    const auto dashes = std::ranges::find(arguments, "--");
    if (dashes == arguments.end() || std::find(arguments.begin(), dashes, "bot") == dashes)
        return {};
    std::vector<std::string> program{dashes + 1, arguments.end()};
    arguments.erase(dashes, arguments.end());
    return program;
}

/// Windows' shells leave a name such as *.txt for the program to expand.
std::vector<std::string> with_wildcards_expanded(const std::vector<std::string>& names) {
    std::vector<std::string> files;
    for (const std::string& name : names) {
        const std::string folder = from_path(to_path(name).parent_path());
        const wxString searched = wx(folder.empty() ? "." : folder);
        wxArrayString found;
        if (wxIsWild(wx(file_name_of(name))) && !wxFileExists(wx(name)) && wxDirExists(searched))
            wxDir::GetAllFiles(searched, &found, wx(file_name_of(name)), wxDIR_FILES);
        found.Sort();
        if (found.empty()) files.push_back(name);
        for (const wxString& path : found)
            files.push_back(joined(folder, file_name_of(path.utf8_string())));
    }
    return files;
}

/// A finger needs large cells, and a figure needs many.
void choose_book_sizes(Options& options) {
    BookPlan& plan = options.plan;
    if (options.pages.print_style == PrintStyle::tactile)
        plan.columns = plan.rows = {8, 12};
    else if (!options.outline.empty())
        plan.columns = plan.rows = {20, 30};
}

/// A difficulty is for a maze's size, so left to chance it would go up and down as the mazes grow.
void choose_book_difficulty(BookPlan& plan) {
    if (plan.columns.first < plan.columns.last || plan.rows.first < plan.rows.last)
        plan.difficulty = {1, hardest_level};
}

/// What CLI11 cannot tell by itself.
void check_combinations(const Options& options) {
    if (options.command == Command::generate && options.output.empty() && !options.trace)
        throw CLI::RequiredError{"--output"};
    if (options.command == Command::generate && options.count > 1 &&
        options.output.find(number_mark) == std::string::npos)
        throw CLI::ValidationError{"--count",
                                   tr("Put {n} in the file's name, as in maze-{n}.png.")};
    const bool is_tactile = options.pages.print_style == PrintStyle::tactile;
    if (is_tactile && options.command != Command::book && extension_of(options.output) != ".pdf")
        throw CLI::ValidationError{"--tactile", tr("Pages for swell paper are written as a PDF. "
                                                   "Give the file a name that ends in .pdf.")};
    if (is_tactile && options.pages.per_page > 1)
        throw CLI::ValidationError{"--per-page",
                                   tr("A maze to be felt takes a whole page. Leave this out.")};
    if (options.command == Command::bot && options.program.empty())
        throw CLI::ValidationError{
            "bot", tr("Name the program after --, as in: bot maze.num -- python left_hand.py")};
    if (options.command == Command::bot && !options.output.empty() && options.files.size() > 1)
        throw CLI::ValidationError{"--output", tr("A run can be saved for one maze at a time.")};
}

CLI::Option* add_level(CLI::App& command, Options& options) {
    return command
        .add_option_function<int>(
            "--level", [&](int level) { options.level = level; }, tr("A level of the Adventure"))
        ->check(CLI::Range(1, last_level_for_one));
}

/// A code is printed in groups, which may be typed as separate words.
CLI::Option* add_code(CLI::App& command, Options& options) {
    const auto take = [&](const std::vector<std::string>& groups) {
        options.code = std::accumulate(groups.begin(), groups.end(), std::string{});
    };
    return command
        .add_option_function<std::vector<std::string>>(
            "--code", take, tr("A share code, such as the one under a printed maze"))
        ->type_name("CODE");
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
    const auto add_trace = [&](CLI::App* command) {
        return command->add_flag("--trace", options.trace, tr("Print each step as a line of JSON"));
    };
    const std::string output_help = tr("The file to write; its extension chooses the format");

    CLI::App* const generate = add(Command::generate, "generate", tr("Make a maze"));
    add_maze_options(*generate, options);
    generate
        ->add_option(
            "--count", options.count,
            tr("How many to make, from seeds in a row; {n} in the file's name is the number"))
        ->check(CLI::Range(1, 100'000));
    add_export_options(*generate, options);
    CLI::Option* const level = add_level(*generate, options);
    CLI::Option* const code = add_code(*generate, options)->excludes(level);
    for (const char* const other : {"--shape", "--size", "--floors", "--algorithm", "--loops",
                                    "--difficulty", "--seed", "--puzzles", "--weave", "--count"}) {
        level->excludes(other);
        code->excludes(other);
    }
    generate->add_option("-o,--output", options.output, output_help);
    add_trace(generate)->excludes(level, "--count");

    add_input(add(Command::info, "info", tr("Describe a maze")))->required();

    CLI::App* const solve = add(Command::solve, "solve", tr("Find the shortest route"));
    add_input(solve)->required();
    solve->add_option("-o,--output", options.output, output_help);
    add_export_options(*solve, options);
    solve
        ->add_option_function<std::string>(
            "--method",
            [&](const std::string& name) { options.solver = named<Solver>(name, solver_names); },
            tr("The solver to use"))
        ->check(CLI::IsMember(std::vector<std::string>(solver_names.begin(), solver_names.end())))
        ->excludes("--output");
    add_trace(solve)->excludes("--output");

    CLI::App* const convert =
        add(Command::convert, "convert", tr("Write a maze in another format"));
    convert->add_option("IN", options.input, tr("The maze to read"))->required();
    convert->add_option("OUT", options.output, output_help)->required();
    add_hints(convert);
    convert->add_flag("--solution", options.with_solution, tr("Draw the solution in"));
    add_export_options(*convert, options);

    add_book_options(*add(Command::book, "book", tr("Make a puzzle book as a PDF")), options);

    add_bot_options(
        *add(Command::bot, "bot",
             tr("Run a program for the mms micromouse simulator: bot MAZE… -- COMMAND")),
        options);

    CLI::App* const play =
        add(Command::play, "play", tr("Play by typed commands; with no file, a new maze"));
    add_level(*play, options)->excludes(add_input(play));
    add_code(*play, options)->excludes("FILE", "--level");
    play->add_flag("--brief", options.brief, tr("Say less, in lines of at most 40 characters"));
}

}  // namespace

std::variant<Options, Status> parse_options(std::vector<std::string> arguments, Streams streams) {
    Options options;
    options.program = take_program(arguments);
    std::ranges::reverse(arguments);  // as CLI11 takes them

    Language language = Language::system;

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
        options.files = with_wildcards_expanded(options.files);
        const CLI::App& book = *app.get_subcommand("book");
        if (book.count("--size") == 0) choose_book_sizes(options);
        if (book.count("--difficulty") + book.count("--algorithm") == 0)
            choose_book_difficulty(options.plan);
        check_combinations(options);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, streams.out, streams.err) == 0 ? Status::done : Status::wrong_usage;
    }
    return options;
}

}  // namespace smartmaze::cli
