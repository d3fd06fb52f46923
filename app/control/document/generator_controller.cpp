#include "app/control/document/generator_controller.hpp"

#include "app/control/document/maze_options.hpp"
#include "app/random_ids.hpp"
#include "app/storage/files.hpp"
#include "app/storage/picture_decoder.hpp"
#include "model/edit/pen_tools.hpp"
#include "model/edit/picture_outline.hpp"
#include "model/edit/whole_maze_edits.hpp"
#include "model/generate/build_order.hpp"
#include "model/solve/blocking_walls.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/text_utils.hpp"
#include "view/text/algorithm_labels.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void GeneratorController::first_maze() {
    install(
        EditKind::new_maze, [&](Progress&) { return Maze{chosen_grid()}; },
        recipe_with(random_seed()), Mover::start);
}

void GeneratorController::new_maze() {
    const Mode mode = state_.run().mode();
    if (mode == Mode::journey) {
        begin(mode);
    } else {
        generate_on(is_own_maze() ? state_.maze().grid : chosen_grid(), next_seed());
    }
    context_.presenter.focus_maze();
}

void GeneratorController::choose_size(int across) {
    const auto grid = sized(state_.maze().grid, across);
    if (!grid) return context_.say_error(grid.error());

    change_grid(*grid, false);
    context_.presenter.focus_maze();
}

bool GeneratorController::can_keep_maze_in(Mode mode) const {
    const Document& document = state_.document;
    const bool is_special = document.is_custom() || document.is_specific_maze();
    return is_special && mode != Mode::journey && mode != Mode::daily;
}

void GeneratorController::begin(Mode mode) {
    switch (mode) {
    case Mode::free: play({chosen_grid(), recipe_with(next_seed()), {}}); break;
    case Mode::journey: play(journey_preset(journey_level(state_.records), next_seed())); break;
    case Mode::daily: play(daily_preset(context_.calendar())); break;
    case Mode::clock:
    case Mode::chase:
    case Mode::fog: play(default_preset(mode, next_seed()));
    }
}

void GeneratorController::make_again(const MazeSpec& spec) {
    if (!play({spec.grid, spec.recipe, {}})) return;
    state_.document.was_opened = true;
    context_.presenter.focus_maze();
}

void GeneratorController::type_seed(const TypeSeed& typed) {
    state_.typed_seed.reset();
    if (!trimmed(typed.text).empty()) {
        const auto seed = parse_seed(typed.text);
        if (!seed) return context_.say_error(seed.error());
        state_.typed_seed = *seed;
    }
    if (typed.make_now) new_maze();
}

void GeneratorController::change_recipe(Setting setting, std::int64_t value) {
    // A kind that does not suit is still chosen, or the arrow keys could not get past it.
    if (const std::optional<Error> error = state_.settings.set(setting, value))
        return context_.say_error(*error);

    if (!state_.drawing()) generate_on(state_.maze().grid, current_seed());
    const bool suits = !check_recipe(state_.maze().grid, recipe_with(0));
    if (setting == Setting::algorithm && suits)
        context_.say(label_of(static_cast<Algorithm>(value)).help);
}

void GeneratorController::give_way_to(Shape shape) {
    if (check_recipe(*Grid::make(shape, 2, 2), recipe_with(0)))
        state_.settings.set(Setting::algorithm, spec_of(Setting::algorithm).initial);
}

void GeneratorController::reshape(Setting setting, std::int64_t value) {
    const auto grid = changed(state_.maze().grid, setting, value);
    if (!grid) return context_.say_error(grid.error());
    if (*grid != state_.maze().grid) change_grid(*grid, true);
}

void GeneratorController::change_grid(const Grid& grid, bool keeps_seed) {
    const auto keep_drawing = [&](Progress& progress) {
        return resized(state_.maze(), grid, progress);
    };
    if (!state_.drawing()) {
        generate_on(grid, keeps_seed ? current_seed() : next_seed());
    } else if (install(EditKind::resize, keep_drawing, std::nullopt, Mover::pen)) {
        context_.say(tr("Resized to {0}.", describe_size(grid)));
    }
    if (grid == state_.maze().grid) remember(grid, state_.settings);
}

void GeneratorController::blank(bool open) {
    const auto sheet = [&](Progress& progress) {
        return blank_sheet(state_.maze(), open, progress);
    };
    if (!install(EditKind::blank_sheet, sheet, std::nullopt, Mover::pen)) return;

    state_.settings.set(Setting::tool, static_cast<int>(open ? Tool::wall : Tool::carve));
    context_.presenter.focus_maze();
    context_.say(tr("{0}, {1}. {2} lowers the pen.",
                    label_of(open ? Action::open_sheet : Action::solid_sheet).name,
                    describe_size(state_.maze().grid),
                    key_for(Action::confirm, state_.settings.keymap)));
}

void GeneratorController::fill_in() {
    auto search = context_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return find_blocking_walls(state_.maze(), progress);
    });
    if (!search) return;

    if (auto& barrier = *search) {
        context_.set_mover(Mover::pen);
        state_.pen = barrier->cell;
        state_.barrier = std::move(barrier->edges);
        const Narrator narrator = state_.narrator();
        context_.say(
            tr("Your walls block every way to the goal. The pen is at one of them, facing {0}.",
               narrator.word_for(barrier->cell, barrier->side)));
        return context_.say(narrator.position(barrier->cell));
    }
    const auto as_drawn = [&](Progress&) { return state_.maze(); };
    if (install(EditKind::fill_in, as_drawn, recipe_with(next_seed()), same_mode()))
        context_.say(tr("Filled in."));
}

void GeneratorController::outline_from_text() {
    // With fewer, the strokes run together.
    constexpr int rows_for_a_letter = 16;
    constexpr int rows_for_a_character = 36;

    const auto text = context_.presenter.ask_text(
        {tr("Words for the outline"), tr("A name or a few characters work best.")}, "");
    if (!text) return;
    const auto words = parse_name(*text);
    if (!words) return context_.say_error(words.error());
    const bool is_ascii = length_of(*words) == words->size();
    outline(context_.presenter.render_text(*words),
            is_ascii ? rows_for_a_letter : rows_for_a_character);
}

void GeneratorController::outline_from_picture() {
    const auto path = context_.presenter.ask_file_to_open(FileKind::picture);
    if (!path) return;
    const auto picture = context_.work(
        tr("Opening…"), [&](Progress& progress) { return read_picture_file(*path, progress); });
    if (!picture) return;
    if (!*picture) {
        return context_.presenter.alert(explain_not_opened(file_name_of(*path), picture->error()));
    }
    outline(**picture, 2);
}

void GeneratorController::clear_outline() {
    if (state_.maze().cut.empty()) return context_.say(tr("No cells are cut out."));
    const auto whole = [&](Progress&) {
        Maze maze = state_.maze();
        maze.cut = {};
        return maze;
    };
    const auto recipe =
        state_.drawing() ? std::nullopt : std::optional{recipe_with(current_seed())};
    if (install(EditKind::clear_outline, whole, recipe, same_mode()))
        say_arrival(tr("Outline cleared."));
}

Seed GeneratorController::next_seed() {
    return std::exchange(state_.typed_seed, std::nullopt).value_or(random_seed());
}

Seed GeneratorController::current_seed() {
    const auto& recipe = state_.document.recipe;
    return recipe && !state_.typed_seed ? recipe->seed : next_seed();
}

Recipe GeneratorController::recipe_with(Seed seed) const {
    return recipe_from(state_.settings, seed);
}

void GeneratorController::check_level(int wanted) {
    const auto rating = context_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return rate(state_.maze(), progress);
    });
    if (rating && *rating && (*rating)->level != wanted)
        context_.say(
            tr("Difficulty {0} was out of reach. This maze is {1}.", wanted, (*rating)->level));
}

bool GeneratorController::can_make(const Grid& grid, Recipe recipe) {
    if (const std::optional<Error> error = check_recipe(grid, recipe)) {
        context_.say(tr("{0}: {1}", label_of(recipe.algorithm).name, explain(*error)));
        return false;
    }
    return !is_slow(grid, recipe) ||
           context_.presenter.confirm(
               tr("This kind of maze is slow to make at this size, and may take minutes."),
               tr("Make it anyway"));
}

RunOptions GeneratorController::carried_options() const {
    const Mode mode = state_.run().mode();
    return {mode == Mode::journey || mode == Mode::daily ? Mode::free : mode};
}

bool GeneratorController::play(const ModePreset& preset) {
    const auto sheet = [&](Progress&) { return Maze{preset.grid}; };
    if (!install(EditKind::new_maze, sheet, preset.recipe, Mover::start, preset.options))
        return false;

    say_new_maze();
    return true;
}

bool GeneratorController::install(EditKind kind, const Sheet& sheet, std::optional<Recipe> recipe,
                                  Mover mover, const RunOptions& options) {
    constexpr Cell most_cells_watched = 10'000;
    const std::string what = tr("Making the maze…");
    if (recipe) recipe = adapt_recipe(options.mode, *recipe);

    auto maze = context_.work(what, sheet);
    if (maze && !*maze) context_.say_error(maze->error());
    if (!maze || !*maze || (recipe && !can_make((*maze)->grid, *recipe))) return false;

    auto next = context_.work(what, [&](Progress& progress) {
        const RunSetup setup{(*maze)->goals.front(), options};
        Maze made = *std::move(*maze);
        return Document{recipe ? generate(std::move(made), *recipe, progress) : std::move(made),
                        setup};
    });
    if (!next) return false;

    next->recipe = recipe;
    context_.replace(kind, *std::move(next), mover);
    if (recipe && recipe->difficulty) check_level(*recipe->difficulty);
    if (recipe && state_.settings.get<bool>(Setting::watch_building) &&
        state_.maze().grid.cell_count() <= most_cells_watched) {
        state_.events.building = build_order(state_.maze(), *recipe);
        context_.play({Cue::building});
    }
    return true;
}

/// The size, ends and outline of the player's own maze carry over to the next. Those of someone
/// else's, or of the tutorial's, do not.
bool GeneratorController::is_own_maze() const {
    const Document& document = state_.document;
    const bool is_someone_elses = document.was_opened && document.file.empty();
    return (document.recipe && !is_someone_elses) || document.unsaved_edits;
}

Grid GeneratorController::chosen_grid() const {
    return grid_from(state_.settings).value_or(state_.maze().grid);
}

void GeneratorController::generate_on(const Grid& grid, Seed seed) {
    const bool keeps_sheet = is_own_maze() && grid == state_.maze().grid;
    const auto sheet = [&](Progress& progress) {
        if (!keeps_sheet) return Maze{grid};
        Maze maze = blank_sheet(state_.maze(), false, progress);
        return !maze.cut.empty() && find_blocking_walls(maze, progress) ? Maze{grid} : maze;
    };
    const bool had_outline = is_own_maze() && !state_.maze().cut.empty();
    if (!install(EditKind::new_maze, sheet, recipe_with(seed), Mover::start, carried_options()))
        return;

    if (had_outline && state_.maze().cut.empty())
        context_.say(tr("Outline cleared. {0} brings it back.",
                        key_for(Action::undo, state_.settings.keymap)));
    say_new_maze();
}

void GeneratorController::outline(const GreyPicture& picture, int least_rows) {
    const auto sheet = [&](Progress& progress) {
        return sheet_in_outline(picture, state_.maze().grid, least_rows, progress);
    };
    if (!install(EditKind::outline, sheet, recipe_with(next_seed()), same_mode(),
                 carried_options()))
        return;
    context_.presenter.focus_maze();
    say_new_maze();
}

void GeneratorController::say_new_maze() {
    say_arrival(tr("New maze, {0}.", describe_size(state_.maze().grid)));
}

void GeneratorController::say_arrival(const std::string& news) {
    context_.say(sentences(
        {news, describe_mode(state_.run().setup()), state_.narrator().open_ways(state_.focus())}));
}

}  // namespace smartmaze
