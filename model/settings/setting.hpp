#pragma once

#include <span>
#include <string_view>
#include <vector>

#include <array>
#include "model/enum_names.hpp"
#include "model/error.hpp"
#include "model/settings/languages.hpp"
#include "model/topology/shapes.hpp"

namespace smartmaze {

// clang-format off
/// Every preference. Each is declared in setting.cpp and worded in view/text/setting_labels.cpp.
enum class Setting {
    language,
    // New mazes
    algorithm, columns, rows, shape, rings, floors, loops, difficulty, puzzles, weave,
    // Playing and drawing
    first_person, screen_arrows, stride, trail, tool, piece, piece_mark,
    // Appearance
    theme, background_colour, wall_colour, trail_colour, start_colour, goal_colour, wall_thickness,
    cell_size, flowing, fit,
    // Accessibility
    verbosity, directions, speech_channel, voice, voice_rate, cue_volume, beacon_volume,
    beacon_on_moves, continuous_sounds, sound_output, steering, scan_tenths, repeat_guard_tenths,
    rumble, keypad, text_percent, motion, show_timer,
    // Modes
    scoring, mode, time_limit_scale, pursuer_speed,
    // Music and picture
    music, music_volume, muted, picture_fit, picture_dimming,
    // The window
    watch_building, more_options, tutorial_offered, console,
    // Printing
    paper, print_style, print_answers, book_count, book_first_size, book_last_size,
    book_first_level, book_last_level, book_mixes_shapes, book_per_page, book_answers, book_cover,
    // Rooms
    contest, ranking, take_turns, chase_minutes, race_minutes, visibility, challenges, host_plays,
};
// clang-format on

/// Whether it is one that a room's host chooses for everyone.
constexpr bool is_rule_of_room(Setting setting) {
    return setting >= Setting::contest && setting <= Setting::host_plays;
}

/// The settings that give a shape's size. The last is its height.
inline std::vector<Setting> size_settings_of(Shape shape) {
    if (traits_of(shape).has_rows) return {Setting::columns, Setting::rows};
    return {Setting::rings};
}

enum class Verbosity { sounds_only, brief, normal, full };
enum class DirectionWords { screen, compass, relative };
enum class SpeechChannel { automatic, uia, msaa };
enum class SoundOutput { headphones, speakers, mono };
/// The speeds of PursuerSpeed in their order, and the choice to have one chosen.
enum class PursuerChoice { brisk, slow, with_player, automatic };
enum class Steering { arrows, relative, one_switch, two_switches };
enum class Motion { system, full, reduced };
enum class Music { off, tune, own, automatic };
enum class PictureFit { fill, fit, tile };

enum class Paper { a4, letter, six_by_nine };
enum class PrintStyle { normal, large, tactile };
enum class Answers { back, none, only };
inline constexpr std::array mazes_per_page{1, 2, 4, 6};

/// The value of a colour setting that follows the theme.
constexpr int theme_colour = -1;

/// A setting's declaration. Every value is an int: 0 or 1, a number, the index of a choice, or a
/// colour as 0xRRGGBB.
struct SettingSpec {
    enum class Type { flag, number, choice, colour };

    Setting id;
    std::string_view key;
    Type type;
    int initial;
    int least;
    int most;
    Names choices{};
    bool is_appearance = false;  ///< Saved with a maze.

    std::optional<Error> check(std::int64_t value) const;
};

std::span<const SettingSpec> all_settings();
const SettingSpec& spec_of(Setting setting);

}  // namespace smartmaze
