#include "app/cli/option_groups.hpp"

#include <climits>

namespace smartmaze::cli {

namespace {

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
    const RisingRange range{parse_number<int>(trimmed(first)).value_or(0),
                            parse_number<int>(trimmed(last)).value_or(0)};
    if (range.first < 1 || range.first > range.last || range.last > hardest_level)
        throw CLI::ValidationError{
            "--difficulty", tr("Write a difficulty from 1 to 5, or a rising range such as 2..4.")};
    plan.difficulty = range;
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

}  // namespace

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

}  // namespace smartmaze::cli
