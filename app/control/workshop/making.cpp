#include "app/control/workshop/making.hpp"

#include "app/control/choices.hpp"
#include "app/fresh_seed.hpp"
#include "app/storage/files.hpp"
#include "app/storage/pictures.hpp"
#include "model/edit/outline.hpp"
#include "model/edit/pen.hpp"
#include "model/edit/sheet.hpp"
#include "model/generate/reenact.hpp"
#include "model/solve/barrier.hpp"
#include "model/solve/rating.hpp"
#include "model/text.hpp"
#include "view/narration/algorithm_words.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/results.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {

void Making::first_maze() {
    install(
        Deed::new_maze, [&](Progress&) { return Maze{chosen_grid()}; }, recipe_with(fresh_seed()),
        Mover::start);
}

void Making::new_maze() {
    const Mode mode = state_.run().mode();
    if (mode == Mode::journey) {
        begin(mode);
    } else {
        generate_on(is_own_maze() ? state_.maze().grid : chosen_grid(), next_seed());
    }
    desk_.presenter.focus_maze();
}

void Making::choose_size(int across) {
    const auto grid = sized(state_.maze().grid, across);
    if (!grid) return desk_.refuse(grid.error());

    change_grid(*grid, false);
    desk_.presenter.focus_maze();
}

bool Making::can_keep_maze_in(Mode mode) const {
    const Document& document = state_.document;
    const bool is_special = document.is_custom() || document.is_chosen();
    return is_special && mode != Mode::journey && mode != Mode::daily;
}

void Making::begin(Mode mode) {
    switch (mode) {
    case Mode::free: play({chosen_grid(), recipe_with(next_seed()), {}}); break;
    case Mode::journey: play(journey_programme(journey_level(state_.records), next_seed())); break;
    case Mode::daily: play(daily_programme(desk_.calendar())); break;
    case Mode::clock:
    case Mode::chase:
    case Mode::fog: play(opening_programme(mode, next_seed()));
    }
}

void Making::make_again(const Blueprint& blueprint) {
    if (!play({blueprint.grid, blueprint.recipe, {}})) return;
    state_.document.was_opened = true;
    desk_.presenter.focus_maze();
}

void Making::type_seed(const TypeSeed& typed) {
    state_.typed_seed.reset();
    if (!trimmed(typed.text).empty()) {
        const auto seed = parse_seed(typed.text);
        if (!seed) return desk_.refuse(seed.error());
        state_.typed_seed = *seed;
    }
    if (typed.make_now) new_maze();
}

void Making::change_recipe(Setting setting, std::int64_t value) {
    // A kind that does not suit is still chosen, or the arrow keys could not get past it.
    if (const Failure refusal = state_.settings.set(setting, value)) return desk_.refuse(*refusal);

    if (!state_.drawing()) generate_on(state_.maze().grid, current_seed());
    const bool suits = !check_recipe(state_.maze().grid, recipe_with(0));
    if (setting == Setting::algorithm && suits)
        desk_.say(label_of(static_cast<Algorithm>(value)).help);
}

void Making::give_way_to(Shape shape) {
    if (check_recipe(*Grid::make(shape, 2, 2), recipe_with(0)))
        state_.settings.set(Setting::algorithm, spec_of(Setting::algorithm).initial);
}

void Making::reshape(Setting setting, std::int64_t value) {
    const auto grid = changed(state_.maze().grid, setting, value);
    if (!grid) return desk_.refuse(grid.error());
    if (*grid != state_.maze().grid) change_grid(*grid, true);
}

void Making::change_grid(const Grid& grid, bool keeps_seed) {
    const auto keep_drawing = [&](Progress& progress) {
        return resized(state_.maze(), grid, progress);
    };
    if (!state_.drawing()) {
        generate_on(grid, keeps_seed ? current_seed() : next_seed());
    } else if (install(Deed::resize, keep_drawing, std::nullopt, Mover::pen)) {
        desk_.say(tr("Resized to {0}.", describe_size(grid)));
    }
    if (grid == state_.maze().grid) remember(grid, state_.settings);
}

void Making::blank(bool open) {
    const auto sheet = [&](Progress& progress) {
        return blank_sheet(state_.maze(), open, progress);
    };
    if (!install(Deed::blank_sheet, sheet, std::nullopt, Mover::pen)) return;

    state_.settings.set(Setting::tool, static_cast<int>(open ? Tool::wall : Tool::carve));
    desk_.presenter.focus_maze();
    desk_.say(tr("{0}, {1}. {2} lowers the pen.",
                 label_of(open ? Action::open_sheet : Action::solid_sheet).name,
                 describe_size(state_.maze().grid),
                 key_for(Action::confirm, state_.settings.keymap)));
}

void Making::fill_in() {
    auto search = desk_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return find_barrier(state_.maze(), progress);
    });
    if (!search) return;

    if (auto& barrier = *search) {
        desk_.set_mover(Mover::pen);
        state_.pen = barrier->cell;
        state_.barrier = std::move(barrier->edges);
        const Narrator narrator = state_.narrator();
        desk_.say(
            tr("Your walls block every way to the goal. The pen is at one of them, facing {0}.",
               narrator.word_for(barrier->cell, barrier->side)));
        return desk_.say(narrator.position(barrier->cell));
    }
    const auto as_drawn = [&](Progress&) { return state_.maze(); };
    if (install(Deed::fill_in, as_drawn, recipe_with(next_seed()), same_mode()))
        desk_.say(tr("Filled in."));
}

void Making::outline_from_text() {
    // With fewer, the strokes run together.
    constexpr int rows_for_a_letter = 16;
    constexpr int rows_for_a_character = 36;

    const auto text = desk_.presenter.ask_text(
        {tr("Words for the outline"), tr("A name or a few characters work best.")}, "");
    if (!text) return;
    const auto words = parse_name(*text);
    if (!words) return desk_.refuse(words.error());
    const bool is_ascii = length_of(*words) == words->size();
    outline(desk_.presenter.letter(*words), is_ascii ? rows_for_a_letter : rows_for_a_character);
}

void Making::outline_from_picture() {
    const auto path = desk_.presenter.ask_file_to_open(FileKind::picture);
    if (!path) return;
    const auto picture = desk_.work(
        tr("Opening…"), [&](Progress& progress) { return read_picture_file(*path, progress); });
    if (!picture) return;
    if (!*picture) {
        return desk_.presenter.alert(explain_not_opened(file_name_of(*path), picture->error()));
    }
    outline(**picture, 2);
}

void Making::clear_outline() {
    if (state_.maze().cut.empty()) return desk_.say(tr("No cells are cut out."));
    const auto whole = [&](Progress&) {
        Maze maze = state_.maze();
        maze.cut = {};
        return maze;
    };
    const auto recipe =
        state_.drawing() ? std::nullopt : std::optional{recipe_with(current_seed())};
    if (install(Deed::clear_outline, whole, recipe, same_mode()))
        say_arrival(tr("Outline cleared."));
}

Seed Making::next_seed() {
    return std::exchange(state_.typed_seed, std::nullopt).value_or(fresh_seed());
}

Seed Making::current_seed() {
    const auto& recipe = state_.document.recipe;
    return recipe && !state_.typed_seed ? recipe->seed : next_seed();
}

Recipe Making::recipe_with(Seed seed) const {
    return recipe_from(state_.settings, seed);
}

void Making::check_level(int wanted) {
    const auto rating = desk_.work(tr("Checking the maze…"), [&](Progress& progress) {
        return rate(state_.maze(), progress);
    });
    if (rating && *rating && (*rating)->level != wanted)
        desk_.say(
            tr("Difficulty {0} was out of reach. This maze is {1}.", wanted, (*rating)->level));
}

bool Making::can_make(const Grid& grid, Recipe recipe) {
    if (const Failure refusal = check_recipe(grid, recipe)) {
        desk_.say(tr("{0}: {1}", label_of(recipe.algorithm).name, explain(*refusal)));
        return false;
    }
    return !is_slow(grid, recipe) ||
           desk_.presenter.confirm(
               tr("This kind of maze is slow to make at this size, and may take minutes."),
               tr("Make it anyway"));
}

Terms Making::carried_terms() const {
    const Mode mode = state_.run().mode();
    return {mode == Mode::journey || mode == Mode::daily ? Mode::free : mode};
}

bool Making::play(const Programme& programme) {
    const auto sheet = [&](Progress&) { return Maze{programme.grid}; };
    if (!install(Deed::new_maze, sheet, programme.recipe, Mover::start, programme.terms))
        return false;

    say_new_maze();
    return true;
}

bool Making::install(Deed deed, const Sheet& sheet, std::optional<Recipe> recipe, Mover mover,
                     const Terms& terms) {
    constexpr Cell most_cells_watched = 10'000;
    const std::string what = tr("Making the maze…");
    if (recipe) recipe = suited_to(terms.mode, *recipe);

    auto maze = desk_.work(what, sheet);
    if (maze && !*maze) desk_.refuse(maze->error());
    if (!maze || !*maze || (recipe && !can_make((*maze)->grid, *recipe))) return false;

    auto next = desk_.work(what, [&](Progress& progress) {
        const Course course{(*maze)->goals.front(), terms};
        Maze made = *std::move(*maze);
        return Document{recipe ? generate(std::move(made), *recipe, progress) : std::move(made),
                        course};
    });
    if (!next) return false;

    next->recipe = recipe;
    desk_.replace(deed, *std::move(next), mover);
    if (recipe && recipe->difficulty) check_level(*recipe->difficulty);
    if (recipe && state_.settings.get<bool>(Setting::watch_building) &&
        state_.maze().grid.cell_count() <= most_cells_watched) {
        state_.happenings.building = reenact(state_.maze(), *recipe);
        desk_.play({Cue::building});
    }
    return true;
}

/// The size, ends and outline of the player's own maze carry over to the next. Those of someone
/// else's, or of the tutorial's, do not.
bool Making::is_own_maze() const {
    const Document& document = state_.document;
    const bool is_someone_elses = document.was_opened && document.file.empty();
    return (document.recipe && !is_someone_elses) || document.unsaved_edits;
}

Grid Making::chosen_grid() const {
    return grid_from(state_.settings).value_or(state_.maze().grid);
}

void Making::generate_on(const Grid& grid, Seed seed) {
    const bool keeps_sheet = is_own_maze() && grid == state_.maze().grid;
    const auto sheet = [&](Progress& progress) {
        if (!keeps_sheet) return Maze{grid};
        Maze maze = blank_sheet(state_.maze(), false, progress);
        return !maze.cut.empty() && find_barrier(maze, progress) ? Maze{grid} : maze;
    };
    const bool had_outline = is_own_maze() && !state_.maze().cut.empty();
    if (!install(Deed::new_maze, sheet, recipe_with(seed), Mover::start, carried_terms())) return;

    if (had_outline && state_.maze().cut.empty())
        desk_.say(tr("Outline cleared. {0} brings it back.",
                     key_for(Action::undo, state_.settings.keymap)));
    say_new_maze();
}

void Making::outline(const GreyPicture& picture, int least_rows) {
    const auto sheet = [&](Progress& progress) {
        return sheet_in_outline(picture, state_.maze().grid, least_rows, progress);
    };
    if (!install(Deed::outline, sheet, recipe_with(next_seed()), same_mode(), carried_terms()))
        return;
    desk_.presenter.focus_maze();
    say_new_maze();
}

void Making::say_new_maze() {
    say_arrival(tr("New maze, {0}.", describe_size(state_.maze().grid)));
}

void Making::say_arrival(const std::string& news) {
    desk_.say(sentences(
        {news, briefing(state_.run().course()), state_.narrator().open_ways(state_.focus())}));
}

}  // namespace smartmaze
