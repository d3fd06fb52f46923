#pragma once

#include "model/state/game_state.hpp"

namespace smartmaze {

/// More than a room has players.
std::vector<std::string> friendly_names();

/// With a word for each letter, so that it can be told across a noisy room.
std::string spell_with_words(std::string_view code);

/// A line of the list of games; not a sentence.
std::string describe_nearby_game(const online::NearbyGame& game);

/// What the projector view shows.
struct BoardText {
    struct Line {
        online::PlayerId id;
        std::size_t number;
        std::string name;
        std::string detail;
        bool is_present;
    };

    std::string code;
    std::string subtitle;  ///< How to join, or how the round stands.
    std::vector<Line> lines;
};

BoardText board_text(const RoomSession& session);

}  // namespace smartmaze
