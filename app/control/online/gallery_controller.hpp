#pragma once

#include <deque>
#include <future>

#include "app/control/controller.hpp"
#include "app/control/form_prompt.hpp"
#include "app/control/online/room_controller.hpp"

namespace smartmaze {

/// Browses a server's gallery, publishes to it, and submits finished runs.
class GalleryController : Controller {
public:
    GalleryController(const GameState& state, Feedback& feedback, GalleryState& gallery,
                      TaskRunner& tasks, Prompts& prompts, Dialogs& dialogs,
                      DocumentController& documents, SettingsController& settings,
                      const RoomController& room)
        : Controller{state, feedback}, gallery_{gallery}, tasks_{tasks}, prompts_{prompts},
          dialogs_{dialogs}, documents_{documents}, settings_{settings}, room_{room} {}

    ~GalleryController() { submitting_.cancel(); }

    void open();
    void publish();
    /// From the gallery's dialog.
    void handle(const GalleryRequest& request);

    // These open no dialog.
    void list(std::size_t from);
    void play(const std::string& code);
    void publish_as_it_is();

    /// Submits a run that has just been finished on the maze that was last opened from a gallery.
    void update();
    /// Says how it ranked, once the player has heard their result.
    void tick();
    std::optional<Millis> delay() const {
        return submissions_.empty() ? std::nullopt : std::optional{Millis{250}};
    }

private:
    struct OpenedMaze {
        online::Address server;
        std::string code;
        Maze maze;
    };

    /// Outside a room, the player's name and the server must be asked for.
    void add_name_and_server(FormPrompt& form);
    online::Address server() const;
    /// It names the server, so that no server is ever sent another's token.
    std::string token_key(const std::string& code) const { return to_text(server()) + '/' + code; }
    /// Nothing if it failed, which the player is told, or was cancelled.
    template <class Call>
    auto ask_server(Call call);
    bool search(std::size_t from);
    void choose(const std::string& code);
    void remove();
    void play_chosen();
    void toggle_held();
    void approve();
    /// That of our own server, or one that the player has given for this server. Empty if neither.
    std::string known_host_token() const;
    std::optional<std::string> ask_host_token();

    GalleryState& gallery_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    Dialogs& dialogs_;
    DocumentController& documents_;
    SettingsController& settings_;
    const RoomController& room_;
    std::string words_;
    std::pair<online::Address, std::string> typed_host_token_;
    std::optional<OpenedMaze> opened_;
    std::uint64_t wins_seen_ = 0;
    Progress submitting_;
    std::deque<std::future<online::ProtocolResult<online::BestRuns>>> submissions_;
};

}  // namespace smartmaze
