#include "model/settings/setting.hpp"

#include <array>

#include "model/edit/pen_tools.hpp"
#include "model/generate/generate.hpp"
#include "model/limits.hpp"
#include "model/play/score.hpp"
#include "model/settings/theme.hpp"

namespace smartmaze {
namespace {

using Type = SettingSpec::Type;

constexpr SettingSpec flag(Setting id, std::string_view key, bool initial) {
    return {id, key, Type::flag, initial ? 1 : 0, 0, 1};
}

constexpr SettingSpec number(Setting id, std::string_view key, int initial, int least, int most) {
    return {id, key, Type::number, initial, least, most};
}

template <class Enum>
constexpr SettingSpec choice(Setting id, std::string_view key, Enum initial, Names names) {
    const int last = static_cast<int>(names.size()) - 1;
    return {id, key, Type::choice, static_cast<int>(initial), 0, last, names};
}

constexpr SettingSpec colour(Setting id, std::string_view key) {
    return {id, key, Type::colour, theme_colour, theme_colour, 0xFFFFFF};
}

constexpr SettingSpec appearance(SettingSpec spec) {
    spec.is_appearance = true;
    return spec;
}

template <class... Texts>
constexpr auto names(Texts... texts) {
    return std::array{std::string_view{texts}...};
}

constexpr auto difficulties = names("any", "1", "2", "3", "4", "5");
constexpr auto tools = names("carve", "wall", "erase", "cut");
constexpr auto themes = names("system", "light", "dark", "high-contrast", "colour-blind");
constexpr auto verbosities = names("sounds-only", "brief", "normal", "full");
constexpr auto direction_words = names("screen", "compass", "relative");
constexpr auto channels = names("automatic", "uia", "msaa");
constexpr auto sound_outputs = names("headphones", "speakers", "mono");
constexpr auto pursuers =
    names(pursuer_speed_names[0], pursuer_speed_names[1], pursuer_speed_names[2], "automatic");
constexpr auto steerings = names("arrows", "relative", "one-switch", "two-switches");
constexpr auto motions = names("system", "full", "reduced");
constexpr auto scorings = names("timed", "untimed");
constexpr auto musics = names("off", "tune", "own", "automatic");
constexpr auto picture_fits = names("fill", "fit", "tile");
constexpr auto papers = names("a4", "letter", "6x9");
constexpr auto print_styles = names("normal", "large", "tactile");
constexpr auto page_counts = names("1", "2", "4", "6");
constexpr auto answers = names("back", "none", "only");
constexpr auto contests = names("race", "chase");
constexpr auto rankings = names("time", "steps");
constexpr auto visibilities = names("map", "fog", "sound");

constexpr std::array settings_table{
    choice(Setting::language, "language", Language::system, language_names),
    choice(Setting::algorithm, "algorithm", Algorithm::advanced, algorithm_names),
    number(Setting::columns, "columns", 50, 1, limits::cells),
    number(Setting::rows, "rows", 50, 1, limits::cells),
    choice(Setting::shape, "shape", Shape::square, shape_names),
    number(Setting::rings, "rings", 15, 2, limits::cells),
    number(Setting::floors, "floors", 1, 1, limits::floors),
    number(Setting::loops, "loops", 0, 0, 100),
    choice(Setting::difficulty, "difficulty", 0, difficulties),
    flag(Setting::puzzles, "puzzles", false),
    number(Setting::weave, "weave", 0, 0, 100),
    flag(Setting::first_person, "first_person", false),
    flag(Setting::screen_arrows, "screen_arrows", false),
    choice(Setting::stride, "stride", Stride::step, stride_names),
    flag(Setting::trail, "trail", true),
    choice(Setting::tool, "tool", Tool::carve, tools),
    choice(Setting::piece, "piece", PieceKind::key, piece_names),
    choice(Setting::piece_mark, "piece_mark", Mark::sun, mark_names),
    choice(Setting::theme, "theme", Theme::system, themes),
    appearance(colour(Setting::background_colour, "background_colour")),
    appearance(colour(Setting::wall_colour, "wall_colour")),
    appearance(colour(Setting::trail_colour, "trail_colour")),
    appearance(colour(Setting::start_colour, "start_colour")),
    appearance(colour(Setting::goal_colour, "goal_colour")),
    appearance(number(Setting::wall_thickness, "wall_thickness", 3, 1, 40)),
    appearance(number(Setting::cell_size, "cell_size", 12, 4, 200)),
    appearance(flag(Setting::flowing, "flowing", false)),
    flag(Setting::fit, "fit", true),
    choice(Setting::verbosity, "verbosity", Verbosity::normal, verbosities),
    choice(Setting::directions, "directions", DirectionWords::screen, direction_words),
    choice(Setting::speech_channel, "speech_channel", SpeechChannel::automatic, channels),
    flag(Setting::voice, "voice", false),
    number(Setting::voice_rate, "voice_rate", 50, 0, 100),
    number(Setting::cue_volume, "cue_volume", 50, 0, 100),
    number(Setting::beacon_volume, "beacon_volume", 50, 0, 100),
    flag(Setting::beacon_on_moves, "beacon_on_moves", false),
    flag(Setting::continuous_sounds, "continuous_sounds", true),
    choice(Setting::sound_output, "sound_output", SoundOutput::headphones, sound_outputs),
    choice(Setting::steering, "steering", Steering::arrows, steerings),
    number(Setting::scan_tenths, "scan_tenths", 15, 3, 100),
    number(Setting::repeat_guard_tenths, "repeat_guard_tenths", 0, 0, 30),
    flag(Setting::rumble, "rumble", true),
    flag(Setting::keypad, "keypad", false),
    number(Setting::text_percent, "text_percent", 100, 100, 200),
    choice(Setting::motion, "motion", Motion::system, motions),
    flag(Setting::show_timer, "show_timer", true),
    choice(Setting::scoring, "scoring", Scoring::timed, scorings),
    choice(Setting::mode, "mode", Mode::free, mode_names),
    choice(Setting::time_limit_scale, "time_limit", TimeLimitScale::normal, time_limit_scale_names),
    choice(Setting::pursuer_speed, "pursuer", PursuerChoice::automatic, pursuers),
    choice(Setting::music, "music", Music::automatic, musics),
    number(Setting::music_volume, "music_volume", 40, 0, 100),
    flag(Setting::muted, "muted", false),
    choice(Setting::picture_fit, "picture_fit", PictureFit::fill, picture_fits),
    number(Setting::picture_dimming, "picture_dimming", 20, 0, 100),
    flag(Setting::watch_building, "watch_building", false),
    flag(Setting::more_options, "more_options", false),
    flag(Setting::tutorial_offered, "tutorial_offered", false),
    flag(Setting::console, "console", true),

    choice(Setting::paper, "paper", Paper::a4, papers),
    choice(Setting::print_style, "print_style", PrintStyle::normal, print_styles),
    flag(Setting::print_answers, "print_answers", false),
    number(Setting::book_count, "book_count", 12, 1, limits::book_mazes),
    number(Setting::book_first_size, "book_first_size", 8, 3, 200),
    number(Setting::book_last_size, "book_last_size", 20, 3, 200),
    choice(Setting::book_first_level, "book_first_level", 1, difficulties),
    choice(Setting::book_last_level, "book_last_level", 5, difficulties),
    flag(Setting::book_mixes_shapes, "book_mixes_shapes", false),
    choice(Setting::book_per_page, "book_per_page", 0, page_counts),
    choice(Setting::book_answers, "book_answers", Answers::back, answers),
    flag(Setting::book_cover, "book_cover", true),

    choice(Setting::contest, "contest", 0, contests),
    choice(Setting::ranking, "ranking", 0, rankings),
    flag(Setting::take_turns, "take_turns", true),
    number(Setting::chase_minutes, "chase_minutes", 5, 1, 120),
    number(Setting::race_minutes, "race_minutes", 0, 0, 120),
    choice(Setting::visibility, "visibility", 0, visibilities),
    flag(Setting::challenges, "challenges", true),
    flag(Setting::host_plays, "host_plays", true),
};
static_assert(is_in_order(settings_table));

}  // namespace

std::optional<Error> SettingSpec::check(std::int64_t value) const {
    if (value < least || value > most)
        return error_with(ErrorCode::out_of_range, value, least, most);
    return std::nullopt;
}

std::span<const SettingSpec> all_settings() {
    return settings_table;
}

const SettingSpec& spec_of(Setting setting) {
    return settings_table.at(static_cast<std::size_t>(setting));
}

}  // namespace smartmaze
