#pragma once

#include "app/control/control_context.hpp"
#include "model/play/mode_presets.hpp"
#include "model/share/share_code.hpp"

namespace smartmaze {

/// Brings a whole new maze. All that it does can be undone.
class GeneratorController {
public:
    explicit GeneratorController(ControlContext& context)
        : context_{context}, state_{context.state} {}

    /// The maze that the game opens on, at the size that the player last chose.
    void first_maze();
    void new_maze();

    /// A new maze of about this many cells across. A drawing is kept, and only resized.
    void choose_size(int across);

    /// Whether the open maze is one to play in that mode, rather than to replace.
    bool can_keep_maze_in(Mode mode) const;

    /// Makes the first maze of a mode.
    void begin(Mode mode);

    /// The maze of a share code.
    void make_again(const MazeSpec& spec);

    void type_seed(const TypeSeed& typed);

    /// Sets the kind, the loops or the difficulty, and makes the same seed that way.
    void change_recipe(Setting setting, std::int64_t value);

    /// Goes back to the default kind if the chosen one cannot make that shape.
    void give_way_to(Shape shape);

    void reshape(Setting setting, std::int64_t value);

    void blank(bool open);
    void fill_in();
    void outline_from_text();
    void outline_from_picture();
    void clear_outline();

private:
    using Sheet = std::function<Result<Maze>(Progress&)>;

    Seed next_seed();
    Seed current_seed();

    Recipe recipe_with(Seed seed) const;

    /// Tells why not, or warns of a long wait.
    bool can_make(const Grid& grid, Recipe recipe);

    /// Says so if the maze is too small or too large to have had this difficulty.
    void check_level(int wanted);

    /// Those that suit any maze carry over to the next.
    RunOptions carried_options() const;

    /// Makes a sheet, fills it in if there is a recipe, and puts it in place of the maze.
    bool install(EditKind kind, const Sheet& sheet, std::optional<Recipe> recipe, Mover mover,
                 const RunOptions& options = {});
    bool play(const ModePreset& preset);
    void change_grid(const Grid& grid, bool keeps_seed);
    bool is_own_maze() const;
    Grid chosen_grid() const;
    Mover same_mode() const { return state_.drawing() ? Mover::pen : Mover::start; }
    void generate_on(const Grid& grid, Seed seed);
    void outline(const GreyPicture& picture, int least_rows);
    void say_new_maze();
    void say_arrival(const std::string& news);

    ControlContext& context_;
    GameState& state_;
};

}  // namespace smartmaze
