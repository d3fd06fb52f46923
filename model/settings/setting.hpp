#pragma once

#include <span>
#include <string>
#include <string_view>

#include "model/enum_names.hpp"
#include "model/error.hpp"

namespace smartmaze {

/// Every preference. Each is declared in setting.cpp and worded in view/text/setting_labels.cpp.
enum class Setting {
    language,
    algorithm,
    columns,
    rows,
    shape,
    rings,
    floors,
    loops,
    difficulty,
    first_person,
    screen_arrows,
    stride,
    trail,
    tool,
    theme,
    background_colour,
    wall_colour,
    trail_colour,
    start_colour,
    goal_colour,
    wall_thickness,
    cell_size,
    flowing,
    fit,
    verbosity,
    directions,
    speech_channel,
    cue_volume,
    beacon_volume,
    beacon_on_moves,
    mono,
    steering,
    scan_tenths,
    repeat_guard_tenths,
    keypad,
    text_percent,
    motion,
    show_timer,
    scoring,
    mode,
    time_limit_scale,
    pursuer_speed,
    music,
    music_volume,
    muted,
    picture_fit,
    picture_dimming,
    watch_building,
    more_options,
    tutorial_offered,

    contest,
    ranking,
    take_turns,
    chase_minutes,
};

/// Whether it is one that a room's host chooses for everyone.
constexpr bool is_rule_of_room(Setting setting) {
    return setting >= Setting::contest && setting <= Setting::chase_minutes;
}

enum class Language { system, en, zh_CN };
enum class Verbosity { brief, normal, full };
enum class DirectionWords { screen, compass, relative };
enum class SpeechChannel { automatic, uia, msaa };
enum class Steering { arrows, relative, one_switch, two_switches };
enum class Motion { system, full, reduced };
enum class Music { off, tune, own };
enum class PictureFit { fill, fit, tile };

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
