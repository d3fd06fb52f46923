#pragma once

#include <optional>
#include <string>

#include "model/document.hpp"
#include "model/online/discovery.hpp"
#include "model/online/gallery_messages.hpp"
#include "model/online/room_state.hpp"
#include "model/solve/analysis.hpp"

namespace smartmaze {

/// The room that the player is in.
struct RoomSession {
    online::RoomState room;
    online::PlayerId you = 0;
    std::string address;  ///< For others to join by.
    bool is_connected = true;
    std::optional<online::PlayerId> challenger;      ///< Who waits for an answer.
    std::optional<std::uint64_t> document_revision;  ///< At which the round's maze was opened.

    bool shows_projector_view = false;
    online::PlayerId selected = 0;  ///< In the list of players.

    const online::Player& me() const { return *room.find(you); }
    bool is_host() const { return room.host == you; }
    bool is_leader() const { return room.is_leader(you); }
    const online::Player* partner() const { return room.find(me().partner.value_or(0)); }
    bool is_playing() const { return room.is_under_way() && me().is_playing(); }
};

/// Another player, on the map.
struct Rival {
    static constexpr std::size_t colours = 6;
    static std::size_t colour_of(online::PlayerId id) { return id % colours; }

    Cell cell;
    std::size_t colour;
    bool is_hunter;
    std::size_t number;

    friend bool operator==(Rival, Rival) = default;
};

/// What has been fetched from a gallery.
struct GalleryState {
    struct MazeDetails {
        online::Listing listing;
        Document document;
        Analysis analysis;
        online::BestRuns best;
    };

    online::GalleryPage page;
    bool lists_held = false;  ///< The page is of those that wait for approval.
    std::optional<MazeDetails> chosen;
};

}  // namespace smartmaze
