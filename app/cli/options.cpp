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

template <class Number>
std::pair<Number, Number> parse_size(std::string text) {
    text = CLI::detail::find_and_replace(normalize_input(text), "×", "x");
    const auto cross = text.find('x');
    const auto width = parse_number<Number>(trimmed(std::string_view{text}.substr(0, cross)));
    const auto height = parse_number<Number>(trimmed(std::string_view{text}.substr(cross + 1)));
    if (!width || !height)
        throw CLI::ValidationError{"--size", tr("Write a size as COLUMNSxROWS, such as 50x30.")};
    return {*width, *height};
}

void take_size(const std::string& text, Options& options) {
    std::tie(options.width, options.height) = parse_size<std::int64_t>(text);
    if (!traits_of(options.shape).has_rows && options.width != options.height)
        throw CLI::ValidationError{"--size", tr("A circle's size is one number: its rings.")};
}

/// The two ends of "FIRST..LAST". One value is both.
std::pair<std::string, std::string> ends_of_range(const std::string& typed) {
    const std::string text = normalize_input(typed);
    const auto dots = text.find("..");
    return {text.substr(0, dots), dots == text.npos ? text : text.substr(dots + 2)};
}

void take_sizes(const std::string& text, BookPlan& plan) {
    const auto [first, last] = ends_of_range(text);
    std::tie(plan.columns.first, plan.rows.first) = parse_size<int>(first);
    std::tie(plan.columns.last, plan.rows.last) = parse_size<int>(last);
    if (plan.columns.first > plan.columns.last || plan.rows.first > plan.rows.last ||
        std::min(plan.columns.first, plan.rows.first) < 1)
        throw CLI::ValidationError{"--size",
                                   tr("Write the smaller size first, such as 8x8..25x25.")};
    plan.rows_are_rings =
        plan.shapes.size() == 1 && text.find_first_not_of("0123456789. ") == text.npos;
}

void take_difficulties(const std::string& text, BookPlan& plan) {
    const auto [first, last] = ends_of_range(text);
    const Range range{parse_number<int>(trimmed(first)).value_or(0),
                      parse_number<int>(trimmed(last)).value_or(0)};
    if (range.first < 1 || range.first > range.last || range.last > hardest_level)
        throw CLI::ValidationError{
            "--difficulty", tr("Write a difficulty from 1 to 5, or a rising range such as 2..4.")};
    plan.difficulty = range;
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

void add_recipe_options(CLI::App& command, Options& options) {
    Recipe& recipe = options.recipe;
    command.add_option("--floors", options.floors, tr("How many floors, joined by stairs"));
    add_choice(command, "--algorithm", recipe.algorithm, algorithm_names,
               tr("How the maze is made"));
    command.add_option("--loops", recipe.loops, tr("The percentage of dead ends to remove"))
        ->check(CLI::Range(0, 100));
    command.add_option_function<std::string>(
        "--seed", [&](const std::string& text) { options.seed = text; },
        tr("The same seed gives the same maze"));
    command
        .add_option("--weave", recipe.weave,
                    tr("The percentage of cells tried as bridges over tunnels"))
        ->check(CLI::Range(0, 100));
    command.add_flag("--puzzles", recipe.puzzles, tr("Add keys, doors and other pieces"));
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

void add_paper_options(CLI::App& command, PageOptions& pages) {
    add_choice(command, "--paper", pages.paper, spec_of(Setting::paper).choices,
               tr("The size of a PDF's pages"));
    CLI::Option* const large = command.add_flag_callback(
        "--large-print", [&] { pages.print_style = PrintStyle::large; },
        tr("Heavy walls, and words of 18 points or more"));
    command
        .add_flag_callback(
            "--tactile", [&] { pages.print_style = PrintStyle::tactile; },
            tr("Pages for swell paper, to be felt"))
        ->excludes(large);
}

void add_export_options(CLI::App& command, Options& options) {
    PictureOptions& picture = options.picture_options;
    const auto add_pixels = [&](const std::string& flag, std::optional<int>& value, Setting like,
                                const std::string& help) {
        command.add_option(flag, value, help)
            ->check(CLI::Range(spec_of(like).least, spec_of(like).most));
    };
    add_pixels("--cell-size", picture.cell_size, Setting::cell_size,
               tr("In a PNG or an SVG, in pixels"));
    add_pixels("--wall-thickness", picture.wall_thickness, Setting::wall_thickness,
               tr("In a PNG or an SVG, in pixels"));
    const Names themes = spec_of(Setting::theme).choices;
    command
        .add_option_function<std::string>(
            "--theme",
            [&picture, themes](const std::string& name) {
                picture.theme = named<Theme>(name, themes);
            },
            tr("The colours of a PNG or an SVG"))
        ->check(CLI::IsMember(std::vector<std::string>(themes.begin() + 1, themes.end())));
    command.add_flag("--transparent", picture.is_transparent,
                     tr("Give a PNG or an SVG no background"));
    add_paper_options(command, options.pages);

    const auto add_millimetres = [&](const std::string& flag, double& value, double least) {
        const auto check = [least](const std::string& text) {
            const double number = parse_number<double>(text).value_or(0);
            return number >= least && number <= ModelSizes::most
                       ? ""
                       : tr("Give millimetres from {0} to {1}.", static_cast<int>(least),
                            static_cast<int>(ModelSizes::most));
        };
        command.add_option(flag, value, tr("In an STL, in millimetres"))
            ->check(check)
            ->capture_default_str();
    };
    add_millimetres("--corridor-width", options.model.corridor, ModelSizes::least_corridor);
    add_millimetres("--wall-height", options.model.wall_height, ModelSizes::least);
    add_millimetres("--base", options.model.base, ModelSizes::least);
}

void add_book_options(CLI::App& command, Options& options) {
    BookPlan& plan = options.plan;
    CLI::Option* const files =
        command.add_option("FILE", options.files, tr("Mazes to bind, in place of new ones"));
    const auto add_text = [&](const std::string& flag, void (*take)(const std::string&, BookPlan&),
                              const std::string& help) {
        command.add_option_function<std::string>(
            flag, [&plan, take](const std::string& text) { take(text, plan); }, help);
    };
    const auto take_shapes = [&](const std::vector<std::string>& names) {
        plan.shapes.clear();
        for (const std::string& name : names)
            plan.shapes.push_back(named<Shape>(name, shape_names).value());
    };
    command.add_option("--count", options.count, tr("How many mazes"))
        ->check(CLI::Range(1, INT_MAX));
    command
        .add_option_function<std::vector<std::string>>(
            "--shape", take_shapes, tr("Shapes to take in turn, such as square,circle"))
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(CLI::IsMember(std::vector<std::string>(shape_names.begin(), shape_names.end())));
    add_text("--size", take_sizes, tr("From the first maze to the last, such as 8x8..25x25"));
    add_text("--difficulty", take_difficulties,
             tr("From the first maze to the last, such as 1..5"));
    command.add_option("--outline", options.outline, tr("A picture whose figure each maze fills"));
    add_recipe_options(command, options);
    for (const char* const other : {"--count", "--shape", "--size", "--difficulty", "--outline",
                                    "--floors", "--algorithm", "--loops", "--weave", "--puzzles"})
        files->excludes(other);

    PageOptions& pages = options.pages;
    command.add_option("--title", pages.title, tr("Printed at the top of each page"));
    command.add_option("--instruction", pages.instruction, tr("Printed above the mazes"));
    command.add_flag("--cover", pages.has_cover, tr("Begin with a cover"));
    command.add_option("--per-page", pages.per_page, tr("How many mazes share a page"))
        ->check(CLI::IsMember(mazes_per_page));
    add_choice(command, "--answers", pages.answers, spec_of(Setting::book_answers).choices,
               tr("Where the answer key goes"));
    add_paper_options(command, pages);
    command.add_option("-o,--output", options.output, tr("The PDF to write"))->required();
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
    generate
        ->add_option(
            "--count", options.count,
            tr("How many to make, from seeds in a row; {n} in the file's name is the number"))
        ->check(CLI::Range(1, 100'000));
    add_export_options(*generate, options);
    CLI::Option* const level = add_level(*generate, options);
    for (const char* const other : {"--shape", "--size", "--floors", "--algorithm", "--loops",
                                    "--difficulty", "--seed", "--puzzles", "--weave", "--count"})
        level->excludes(other);
    generate->add_option("-o,--output", options.output, output_help)->required();

    add_input(add(Command::info, "info", tr("Describe a maze")))->required();

    CLI::App* const solve = add(Command::solve, "solve", tr("Find the shortest route"));
    add_input(solve)->required();
    solve->add_option("-o,--output", options.output, output_help);
    add_export_options(*solve, options);

    CLI::App* const convert =
        add(Command::convert, "convert", tr("Write a maze in another format"));
    convert->add_option("IN", options.input, tr("The maze to read"))->required();
    convert->add_option("OUT", options.output, output_help)->required();
    add_hints(convert);
    convert->add_flag("--solution", options.with_solution, tr("Draw the solution in"));
    add_export_options(*convert, options);

    add_book_options(*add(Command::book, "book", tr("Make a puzzle book as a PDF")), options);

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
        if (options.command == Command::generate && options.count > 1 &&
            options.output.find(number_mark) == std::string::npos)
            throw CLI::ValidationError{"--count",
                                       tr("Put {n} in the file's name, as in maze-{n}.png.")};
    } catch (const CLI::ParseError& error) {
        return app.exit(error, streams.out, streams.err) == 0 ? Status::done : Status::wrong_usage;
    }
    return options;
}

}  // namespace smartmaze::cli
