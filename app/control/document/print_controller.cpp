#include "app/control/document/print_controller.hpp"

#include "app/storage/files.hpp"
#include "model/text_utils.hpp"
#include "view/book/pdf_writer.hpp"
#include "view/text/error_messages.hpp"

namespace smartmaze {

namespace {

Result<PageOptions> page_options_from(const Settings& settings, Style style) {
    const auto title = parse_name(settings.book_title);
    const auto instruction = parse_name(settings.book_instruction);
    if (!title || !instruction) return (title ? instruction : title).error();
    return PageOptions{*title,
                       *instruction,
                       settings.get<Paper>(Setting::paper),
                       settings.get<PrintStyle>(Setting::print_style),
                       mazes_per_page.at(settings.get<std::size_t>(Setting::book_per_page)),
                       settings.get<Answers>(Setting::book_answers),
                       settings.get<bool>(Setting::book_cover),
                       style};
}

/// With the count, the sizes, the difficulties and the shapes that the settings ask for.
BookPlan with_settings(BookPlan plan, const Settings& settings) {
    plan.count = settings.get(Setting::book_count);
    plan.columns =
        plan.rows = {settings.get(Setting::book_first_size), settings.get(Setting::book_last_size)};

    const int first = settings.get(Setting::book_first_level);
    const int last = settings.get(Setting::book_last_level);
    if (first > 0 || last > 0)
        plan.difficulty = {first > 0 ? first : 1, last > 0 ? last : hardest_level};

    if (settings.get<bool>(Setting::book_mixes_shapes)) {
        plan.shapes = {Shape::square, Shape::hexagon, Shape::circle, Shape::triangle};
        if (spec_of(plan.recipe.algorithm).needs_rows) std::erase(plan.shapes, Shape::circle);
    }
    return plan;
}

}  // namespace

void PrintController::print() {
    // Another thread reads it, while time goes on for the one that is open.
    auto document = std::make_shared<Document>(state_.maze(), state_.run().setup());
    document->recipe = state_.document().recipe;
    const auto make = [document, style = state_.appearance().style](
                          const Settings& settings, Progress& progress) -> Result<Book> {
        auto options = page_options_from(settings, style);
        if (!options) return options.error();
        auto maze = book_maze_of(*document, progress);
        if (!maze) return maze.error();

        options->has_cover = false;
        options->answers =
            settings.get<bool>(Setting::print_answers) ? Answers::back : Answers::none;
        return lay_out_book({*std::move(maze)}, *std::move(options), progress);
    };
    BookForm form{false, state_.settings(), make,
                  [this] { documents_.reveal(Revealed::solution); }};
    form.settings.book_title = state_.document().title;

    documents_.reveal(Revealed::walls);  // the preview shows as much as the paper does
    if (ask_and_send(form) && form.settings.get<bool>(Setting::print_answers))
        documents_.reveal(Revealed::solution);
}

void PrintController::make_book() {
    const Grid& grid = state_.maze().grid;
    BookPlan plan{.shapes = {grid.shape()},
                  .floors = grid.floors(),
                  .recipe = woven_if_possible(recipe_from(state_.settings(), random_seed()), grid)};
    if (check_recipe(grid, plan.recipe)) plan.recipe.algorithm = Recipe{}.algorithm;
    if (auto outline = generator_.current_outline()) {
        plan.outline = std::move(outline->picture);
        plan.least_rows = outline->least_rows;
    }

    const auto make = [plan, style = state_.appearance().style](
                          const Settings& settings, Progress& progress) -> Result<Book> {
        auto options = page_options_from(settings, style);
        if (!options) return options.error();
        auto mazes = make_book_mazes(with_settings(plan, settings), progress);
        if (!mazes) return mazes.error();
        return lay_out_book(*std::move(mazes), *std::move(options), progress);
    };
    BookForm form{true, state_.settings(), make, [] {}};
    ask_and_send(form);
}

bool PrintController::ask_and_send(BookForm& form) {
    const Settings before = form.settings;
    const auto output = printer_.ask_book(form);
    Settings remembered = form.settings;
    if (!form.is_whole_book) remembered.book_title = before.book_title;  // it belongs to this maze
    settings_.take_changes(before, remembered);
    if (!output) return false;

    const auto book = tasks_.run(tr("Making the pages…"), [&](Progress& progress) {
        return form.make_book(form.settings, progress);
    });
    if (book && !*book) prompts_.alert(explain(book->error()));
    if (!book || !*book) return false;
    if (const auto& warnings = (*book)->warnings;
        !warnings.empty() && !prompts_.confirm(sentences(warnings), tr("Go on anyway")))
        return false;

    if (output == BookOutput::pdf) return save(**book);
    const bool is_printed = printer_.print(**book);
    if (is_printed) say(tr("Sent to the printer."));
    return is_printed;
}

bool PrintController::save(const Book& book) {
    const auto path = prompts_.ask_file_to_write({format_name(Format::pdf), {".pdf"}},
                                                 book.mazes.size() > 1 ? tr("Mazes") : tr("Maze"));
    if (!path) return false;
    const auto error = tasks_.run(tr("Saving…"), [&](Progress& progress) {
        return write_file(*path, write_pdf(book, progress), progress);
    });
    if (error && *error) prompts_.alert(explain_not_saved(file_name_of(*path), **error));
    if (!error || *error) return false;

    say(tr("Saved {0}.", file_name_of(*path)));
    return true;
}

}  // namespace smartmaze
