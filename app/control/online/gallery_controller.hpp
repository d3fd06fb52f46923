#pragma once

#include <optional>
#include <string>

#include <deque>
#include <future>
#include "app/control/form_prompt.hpp"
#include "app/control/online/room_controller.hpp"

namespace smartmaze {

/// A server's gallery: publishing to it, looking through it, and offering it finished runs.
class GalleryController {
public:
    GalleryController(ControlContext& context, RoomController& meeting)
        : context_{context}, state_{context.state}, room_{meeting} {}

    ~GalleryController();

    void open();
    void publish();

    /// From the gallery's dialog.
    void browse(const GalleryRequest& wish);

    /// Offers a run that has just been finished on the maze that was last taken from a gallery.
    void update();

    /// Tells what came of that, once the player has heard their result.
    void tick();
    std::optional<Millis> delay() const;

private:
    struct Taken {
        online::Address server;
        std::string code;
        Maze maze;
    };

    /// In a room, the server and the player's name are known already.
    void add_who_and_where(FormPrompt& form) const;
    online::Address server() const;

    /// So that no server is ever sent another's token.
    std::string place_of(const std::string& code) const { return to_text(server()) + '/' + code; }

    /// Nothing if it was refused, which the player is told, or cancelled.
    template <class Call>
    auto ask_server(Call call);

    bool search(std::size_t from);
    void choose(const std::string& code);
    void remove();

    ControlContext& context_;
    GameState& state_;
    RoomController& room_;
    std::string words_;
    std::optional<Taken> taken_;
    std::uint64_t wins_seen_ = 0;
    Progress submitting_;
    std::deque<std::future<online::ProtocolResult<online::BestRuns>>> submissions_;
};

}  // namespace smartmaze
