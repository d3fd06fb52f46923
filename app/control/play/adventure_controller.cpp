#include "app/control/play/adventure_controller.hpp"

#include "app/control/document/maze_options.hpp"
#include "app/storage/levels.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/piece_text.hpp"

namespace smartmaze {

void AdventureController::welcome() {
    settings_.set(Setting::tutorial_offered, 1);
    settings_.set(Setting::console, 0);
    settings_.remember_grid(*grid_of_nominal_width(state_.maze().grid, small_across));
    resume();
}

void AdventureController::resume() {
    scores_.load();
    play(AdventureProgress{state_.scores.records}.suggested_level());
}

void AdventureController::play(int level) {
    const AdventureProgress progress{state_.scores.records};
    if (!progress.is_open(level)) return say(why_shut(progress, level));

    documents_.replace(EditKind::new_maze, load_level(level), Mover::start);
    feedback_.focus_maze();
    const std::string introduction = introduce_level(state_);
    const bool counts_pieces =
        introduction.empty() && !state_.maze().pieces.empty() && !state_.run().has_fog();
    say(sentences(
        {as_sentence(name_of_level(level)),
         counts_pieces ? tr("Pieces: {0}.", describe_counts(state_.maze().pieces)) : introduction,
         narrator().minotaur(), open_ways()}));
    feedback_.play_all(ambience_of(state_));
}

bool AdventureController::play_next() {
    const auto next = AdventureProgress{state_.scores.records}.level_after(state_.level().value());
    if (next) play(*next);
    return next.has_value();
}

void AdventureController::set_player(std::size_t index) {
    settings_.set_player(index);
    scores_.load();
}

void AdventureController::add_player() {
    const std::size_t index = state_.settings().players.size();
    if (index >= limits::players)
        return prompts_.alert(explain(error_with(ErrorCode::too_many_players, limits::players)));

    const auto name = ask_name({});
    if (!name) return;
    settings_.set_profile(index, {*name});
    set_player(index);
}

void AdventureController::rename_player() {
    const PlayerProfile player = state_.settings().player();
    if (const auto name = ask_name(player.name))
        settings_.set_profile(state_.settings().player_index, {*name, player.character});
}

void AdventureController::set_character(Character character) {
    const int lacking = stars_to_open(character) - AdventureProgress{state_.scores.records}.stars();
    if (lacking > 0) {
        return say(
            as_sentence(tr_count("{1} opens with {0} more star", "{1} opens with {0} more stars",
                                 static_cast<std::size_t>(lacking), label_of(character).name)));
    }
    settings_.set_profile(state_.settings().player_index,
                          {state_.settings().player().name, character});
    feedback_.play(sound_of(character));
}

std::optional<std::string> AdventureController::ask_name(const std::string& initial) {
    for (std::string typed = initial;;) {
        const auto text = prompts_.ask_text({tr("Name"), tr("It stays on this computer.")}, typed);
        if (!text) return std::nullopt;
        const auto name = parse_name(*text);
        if (name) return is_blank(*name) ? "" : *name;
        prompts_.alert(explain(name.error()));
        typed = *text;
    }
}

}  // namespace smartmaze
