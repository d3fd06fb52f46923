#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/editor_controller.hpp"
#include "app/control/document/maze_options.hpp"
#include "app/control/settings/settings_controller.hpp"
#include "app/random_ids.hpp"
#include "model/play/mode_presets.hpp"
#include "model/share/share_code.hpp"

namespace smartmaze {

/// Makes new mazes: generated, blank, resized or outlined. All that it does can be undone.
class GeneratorController : Controller {
public:
    GeneratorController(const GameState& state, Feedback& feedback, std::optional<Seed>& typed_seed,
                        TaskRunner& tasks, Prompts& prompts, Dialogs& dialogs,
                        TextRenderer& text_renderer, DocumentController& documents,
                        EditorController& editor, SettingsController& settings,
                        const Clocks& clocks)
        : Controller{state, feedback}, typed_seed_{typed_seed}, tasks_{tasks}, prompts_{prompts},
          dialogs_{dialogs}, text_renderer_{text_renderer},
          documents_{documents}, editor_{editor}, settings_{settings}, clocks_{clocks} {}

    /// The maze that the game opens on, at the size that the player last chose.
    void first_maze();
    void new_maze();
    /// A new maze of about this many cells across. A drawing is kept, and only resized.
    void choose_size(int across);

    /// Whether the open maze is one to play in that mode, rather than to replace.
    bool can_keep_maze_in(Mode mode) const;
    /// Makes the first maze of a mode.
    void begin(Mode mode);
    /// Makes the maze of a share code.
    void make_from(const MazeSpec& spec);
    void type_seed(const TypeSeed& typed);
    /// Sets the algorithm, the loops or the difficulty, and generates the same seed that way.
    void change_recipe(Setting setting, std::int64_t value);
    /// Goes back to the default algorithm if the chosen one cannot make that shape.
    void ensure_algorithm_suits(Shape shape);
    void reshape(Setting setting, std::int64_t value);

    void blank(bool open);
    void fill_in();
    void outline_from_text();
    void outline_from_picture();
    void clear_outline();

    /// Kept, so that a change of size can cut the outline again without making it coarser.
    struct OutlineSource {
        GreyPicture picture;
        int least_rows = 2;
        BitSet cut{};  ///< Of the maze that it last gave.
    };
    /// What the open maze's outline was cut to, if it has one of the player's own.
    std::optional<OutlineSource> current_outline() const;

private:
    /// What install() is to make.
    struct Request {
        EditKind kind;
        std::function<Result<Maze>(Progress&)> make_base;  ///< The grid, outline and drawing.
        std::optional<Recipe> recipe;                      ///< If the rest is to be generated.
        Mover mover = Mover::start;
        RunOptions options{};
        bool was_opened = false;
    };

    /// Makes a maze and opens it. False if it failed or was cancelled.
    bool install(Request request);
    /// False if the recipe does not suit the grid, or the player declines a long wait.
    bool can_make(const Grid& grid, Recipe recipe);
    /// Says so if the maze is too small or too large to have had this difficulty.
    void report_missed_difficulty(int wanted);
    bool open_preset(const ModePreset& preset, bool was_opened = false);
    void change_grid(const Grid& grid, bool keeps_seed);
    void generate_on(const Grid& grid, Seed seed);
    /// Opens a maze on a sheet that was cut to the source.
    bool open_outline(OutlineSource source,
                      const std::function<Result<Maze>(Progress&)>& make_sheet, Seed seed);
    void say_new_maze();
    void announce_maze(const std::string& headline);

    Seed next_seed() { return std::exchange(typed_seed_, std::nullopt).value_or(random_seed()); }
    Seed current_seed();
    Recipe recipe_with(Seed seed) const { return recipe_from(state_.settings(), seed); }
    /// The open run's options, if they suit any maze.
    RunOptions carried_options() const;
    bool is_own_maze() const;
    bool can_use_algorithm_on(const Grid& grid) const;
    Grid chosen_grid() const { return grid_from(state_.settings()).value_or(state_.maze().grid); }
    Mover kept_mover() const { return state_.drawing() ? Mover::pen : Mover::start; }

    std::optional<Seed>& typed_seed_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    Dialogs& dialogs_;
    TextRenderer& text_renderer_;
    DocumentController& documents_;
    EditorController& editor_;
    SettingsController& settings_;
    const Clocks& clocks_;
    std::optional<OutlineSource> outline_;
};

}  // namespace smartmaze
