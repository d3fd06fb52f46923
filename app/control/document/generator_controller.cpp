#include "app/control/document/generator_controller.hpp"

#include "app/pictures/picture_decoder.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "app/thread_launcher.hpp"
#include "model/edit/pen_tools.hpp"
#include "model/edit/picture_outline.hpp"
#include "model/edit/silhouette.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/generate/weave.hpp"
#include "model/lab/generator_trace.hpp"
#include "model/limits.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/text_utils.hpp"
#include "view/text/labels.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"

namespace smartmaze {

void GeneratorController::first_maze() {
    const auto base = [&](Progress&) { return Maze{chosen_grid()}; };
    install({EditKind::new_maze, base, recipe_with(random_seed())});
}

void GeneratorController::new_maze() {
    const Mode mode = state_.run().mode();
    if (mode == Mode::journey) {
        begin(mode);
    } else {
        generate_on(is_own_maze() ? state_.maze().grid : chosen_grid(), next_seed());
    }
    feedback_.focus_maze();
}

void GeneratorController::choose_size(int across) {
    const auto grid = grid_of_nominal_width(state_.maze().grid, across);
    if (!grid) return say_error(grid.error());

    if (const auto source = current_outline()) {
        const auto sheet = [&](Progress& progress) {
            return sheet_in_outline(source->picture, *grid, source->least_rows, progress);
        };
        if (open_outline(*source, sheet, next_seed())) settings_.remember_grid(*grid);
    } else {
        change_grid(*grid, false);
    }
    feedback_.focus_maze();
}

bool GeneratorController::can_keep_maze_in(Mode mode) const {
    const Document& document = state_.document();
    // Keys lie in dead ends, where a pursuer would always catch up.
    if (mode == Mode::chase && !document.maze.pieces.empty()) return false;

    const bool is_special = document.is_custom() || document.is_specific_maze();
    return is_special && !has_own_mazes(mode) && state_.run().mode() != Mode::adventure;
}

void GeneratorController::begin(Mode mode) {
    switch (mode) {
    case Mode::adventure:  // AdventureController opens its levels
    case Mode::free: open_preset({chosen_grid(), recipe_with(next_seed()), {}}); break;
    case Mode::journey:
        open_preset(journey_preset(journey_level(state_.scores.records), next_seed()));
        break;
    case Mode::daily:
        if (open_preset(daily_preset(clocks_.calendar())))
            say(describe_streak(daily_streak(state_.scores.records, clocks_.calendar())));
        break;
    case Mode::clock:
    case Mode::chase:
    case Mode::fog: open_preset(default_preset(mode, next_seed()));
    }
}

void GeneratorController::make_from(const MazeSpec& spec) {
    if (open_preset({spec.grid, spec.recipe, {}}, true)) feedback_.focus_maze();
}

void GeneratorController::type_seed(const TypeSeed& typed) {
    typed_seed_.reset();
    if (!trimmed(typed.text).empty()) {
        const auto seed = parse_seed(typed.text);
        if (!seed) return say_error(seed.error());
        typed_seed_ = *seed;
    }
    if (typed.make_now) new_maze();
}

void GeneratorController::change_recipe(Setting setting, std::int64_t value) {
    // Store even an unsuitable algorithm, or the arrow keys could not move past it in the list.
    if (!settings_.set(setting, value)) return;

    if (!state_.drawing())
        generate_on(state_.level() ? chosen_grid() : state_.maze().grid, current_seed());
    const bool suits = can_use_algorithm_on(state_.maze().grid);
    if (setting == Setting::weave && value > 0 && !can_weave(state_.maze().grid))
        say_error(error_with(ErrorCode::cannot_weave, limits::stored_cells));
    if (setting == Setting::algorithm && suits) say(label_of(static_cast<Algorithm>(value)).help);
}

bool GeneratorController::can_use_algorithm_on(const Grid& grid) const {
    return !check_recipe(grid, {state_.settings().get<Algorithm>(Setting::algorithm)});
}

void GeneratorController::ensure_algorithm_suits(Shape shape) {
    if (!can_use_algorithm_on(*Grid::make(shape, 2, 2)))
        settings_.set(Setting::algorithm, spec_of(Setting::algorithm).initial);
}

void GeneratorController::reshape(Setting setting, std::int64_t value) {
    const auto grid = grid_with(state_.maze().grid, setting, value);
    if (!grid) return say_error(grid.error());
    if (*grid != state_.maze().grid.plain()) change_grid(*grid, true);
}

void GeneratorController::change_grid(const Grid& grid, bool keeps_seed) {
    const auto keep_drawing = [&](Progress& progress) {
        return resized(state_.maze(), with_crossings_of(state_.maze().grid, grid), progress);
    };
    if (const auto source = current_outline()) {
        open_outline(
            *source,
            [&](Progress& progress) {
                return sheet_in_outline_on(source->picture, grid, progress);
            },
            current_seed());
    } else if (!state_.drawing()) {
        generate_on(grid, keeps_seed ? current_seed() : next_seed());
    } else if (install({EditKind::resize, keep_drawing, std::nullopt, Mover::pen})) {
        say(tr("Resized to {0}.", describe_size(grid)));
    }
    if (grid == state_.maze().grid.plain()) settings_.remember_grid(grid);
}

void GeneratorController::blank(bool open) {
    const auto base = [&](Progress& progress) {
        return blank_sheet(state_.maze(), open, progress);
    };
    if (!install({EditKind::blank_sheet, base, std::nullopt, Mover::pen})) return;

    settings_.set(Setting::tool, static_cast<int>(open ? Tool::wall : Tool::carve));
    feedback_.focus_maze();
    say(tr("{0}, {1}. {2} lowers the pen.",
           label_of(open ? Action::open_sheet : Action::solid_sheet).name,
           describe_size(state_.maze().grid), key_name(Action::confirm)));
}

void GeneratorController::fill_in() {
    auto search = tasks_.run(tr("Checking the maze…"), [&](Progress& progress) {
        return find_blocking_walls(state_.maze(), progress);
    });
    if (!search) return;

    if (auto& walls = *search) return editor_.show_blocking_walls(std::move(*walls));
    const bool keeps_pieces = state_.document().has_placed_pieces();
    const auto as_drawn = [&](Progress&) {
        Maze maze = state_.maze();
        if (!keeps_pieces) maze.pieces.clear();  // they were for the old walls
        return maze;
    };
    Recipe recipe = recipe_with(next_seed());
    if (keeps_pieces) recipe.puzzles = false;
    if (install({EditKind::fill_in, as_drawn, recipe, kept_mover()})) say(tr("Filled in."));
}

void GeneratorController::outline_from_text() {
    // With fewer, the strokes run together.
    constexpr int rows_for_a_letter = 16;
    constexpr int rows_for_a_character = 36;

    const auto text = prompts_.ask_text(
        {tr("Words for the outline"), tr("A name or a few characters work best.")}, "");
    if (!text) return;
    const auto words = parse_name(*text);
    if (!words) return say_error(words.error());
    const bool is_ascii = length_of(*words) == words->size();
    const OutlineSource source{text_renderer_.render_text(*words),
                               is_ascii ? rows_for_a_letter : rows_for_a_character};
    const auto sheet = [&](Progress& progress) {
        return sheet_in_outline(source.picture, state_.maze().grid, source.least_rows, progress);
    };
    if (open_outline(source, sheet, next_seed())) feedback_.focus_maze();
}

void GeneratorController::outline_from_picture() {
    const auto path = prompts_.ask_file_to_open({tr("Pictures"), picture_extensions()});
    if (!path) return;
    OutlineSource source{};
    const auto sheet = tasks_.run(tr("Opening…"), [&](Progress& progress) -> Result<Maze> {
        const auto picture = read_photo_file(*path, progress);
        if (!picture) return picture.error();
        source.picture = silhouette_of(*picture);
        return sheet_in_outline(source.picture, state_.maze().grid, source.least_rows, progress);
    });
    if (!sheet) return;
    if (!*sheet) return prompts_.alert(explain_not_opened(file_name_of(*path), sheet->error()));
    if (dialogs_.confirm_outline(**sheet) &&
        open_outline(
            source, [&](Progress&) { return *sheet; }, next_seed()))
        feedback_.focus_maze();
}

void GeneratorController::clear_outline() {
    if (state_.maze().cut.empty()) return say(tr("No cells are cut out."));
    const auto whole = [&](Progress&) {
        Maze maze = state_.maze();
        maze.cut = {};
        if (!state_.drawing()) maze.pieces.clear();
        return maze;
    };
    const auto recipe =
        state_.drawing() ? std::nullopt : std::optional{recipe_with(current_seed())};
    if (install({EditKind::clear_outline, whole, recipe, kept_mover()}))
        announce_maze(tr("Outline cleared."));
}

Seed GeneratorController::current_seed() {
    const auto& recipe = state_.document().recipe;
    return recipe && !typed_seed_ ? recipe->seed : next_seed();
}

void GeneratorController::report_missed_difficulty(int wanted) {
    const auto rating = tasks_.run(tr("Checking the maze…"), [&](Progress& progress) {
        return rate(state_.maze(), progress);
    });
    if (rating && *rating && (*rating)->level != wanted)
        say(tr("Difficulty {0} was out of reach. This maze is {1}.", wanted, (*rating)->level));
}

bool GeneratorController::can_make(const Grid& grid, Recipe recipe) {
    if (const std::optional<Error> error = check_recipe(grid, recipe)) {
        say(tr("{0}: {1}", label_of(recipe.algorithm).name, explain(*error)));
        return false;
    }
    return !is_slow(grid, recipe) ||
           prompts_.confirm(
               tr("This kind of maze is slow to make at this size, and may take minutes."),
               tr("Make it anyway"));
}

RunOptions GeneratorController::carried_options() const {
    const Mode mode = state_.run().mode();
    return {has_own_mazes(mode) ? Mode::free : mode};
}

bool GeneratorController::open_preset(const ModePreset& preset, bool was_opened) {
    const auto base = [&](Progress&) { return Maze{preset.grid}; };
    if (!install(
            {EditKind::new_maze, base, preset.recipe, Mover::start, preset.options, was_opened}))
        return false;

    say_new_maze();
    return true;
}

bool GeneratorController::install(Request request) {
    constexpr Cell most_cells_watched = 10'000;
    const std::string what = tr("Making the maze…");
    std::optional<Recipe>& recipe = request.recipe;
    if (recipe) recipe = adapt_recipe(request.options.mode, *recipe);

    auto maze = tasks_.run(what, request.make_base);
    if (maze && !*maze) say_error(maze->error());
    if (!maze || !*maze) return false;
    if (recipe) recipe = woven_if_possible(*recipe, (*maze)->grid);
    if (recipe && !can_make((*maze)->grid, *recipe)) return false;

    const bool is_watched = recipe && state_.settings().get<bool>(Setting::watch_building) &&
                            (*maze)->grid.cell_count() <= most_cells_watched;
    std::vector<Edge> order;
    auto next = tasks_.run(what, [&](Progress& progress) {
        const RunSetup setup{(*maze)->goals.front(), request.options};
        Maze made = *std::move(*maze);
        if (is_watched) {
            if (auto watched = watch_generation(made, *recipe, progress)) {
                order = opening_order(*watched);
                return Document{std::move(watched->maze), setup};
            }
        }
        if (recipe) made = generate(std::move(made), *recipe, progress, nullptr, thread_launcher());
        return Document{std::move(made), setup};
    });
    if (!next) return false;

    next->recipe = recipe;
    next->was_opened = request.was_opened;
    documents_.replace(request.kind, *std::move(next), request.mover);
    if (recipe && recipe->puzzles && state_.maze().pieces.empty())
        say(tr("This maze has no room for puzzles. They need corridors and dead ends."));
    if (recipe && recipe->difficulty) report_missed_difficulty(*recipe->difficulty);
    if (!order.empty()) {
        documents_.set_build_order(std::move(order));
        feedback_.play({Cue::building});
    }
    return true;
}

/// The size, ends and outline of the player's own maze carry over to the next. Those of someone
/// else's, or of the tutorial's, do not.
bool GeneratorController::is_own_maze() const {
    const Document& document = state_.document();
    const bool is_someone_elses = document.was_opened && document.file.empty();
    return (document.recipe && !is_someone_elses) || document.unsaved_edits;
}

void GeneratorController::generate_on(const Grid& grid, Seed seed) {
    const bool keeps_outline = is_own_maze() && grid.plain() == state_.maze().grid.plain();
    const auto base = [&](Progress& progress) {
        if (!keeps_outline) return Maze{grid.plain()};
        Maze maze = blank_sheet(state_.maze(), false, progress);
        return !maze.cut.empty() && find_blocking_walls(maze, progress) ? Maze{grid} : maze;
    };
    const bool had_outline = is_own_maze() && !state_.maze().cut.empty();
    if (!install({EditKind::new_maze, base, recipe_with(seed), Mover::start, carried_options()}))
        return;

    if (had_outline && state_.maze().cut.empty())
        say(tr("Outline cleared. {0} brings it back.", key_name(Action::undo)));
    say_new_maze();
}

bool GeneratorController::open_outline(OutlineSource source,
                                       const std::function<Result<Maze>(Progress&)>& make_sheet,
                                       Seed seed) {
    if (!install(
            {EditKind::outline, make_sheet, recipe_with(seed), kept_mover(), carried_options()}))
        return false;
    source.cut = state_.maze().cut;
    outline_ = std::move(source);
    say_new_maze();
    return true;
}

std::optional<GeneratorController::OutlineSource> GeneratorController::current_outline() const {
    const Maze& maze = state_.maze();
    if (state_.drawing() || !is_own_maze() || maze.cut.empty()) return std::nullopt;
    return outline_ && outline_->cut == maze.cut ? *outline_ : OutlineSource{silhouette_of(maze)};
}

void GeneratorController::say_new_maze() {
    announce_maze(tr("New maze, {0}.", describe_size(state_.maze().grid)));
}

void GeneratorController::announce_maze(const std::string& headline) {
    const Pieces& pieces = state_.maze().pieces;
    say(sentences({headline, describe_mode(state_.run().setup()),
                   pieces.empty()
                       ? ""
                       : tr("It has puzzles, which {0} lists.", key_name(Action::where_pieces)),
                   open_ways()}));
}

}  // namespace smartmaze
