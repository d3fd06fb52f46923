#pragma once

#include <optional>
#include <string>

#include <deque>
#include <future>
#include "app/control/together/enquiry.hpp"
#include "app/control/together/meeting.hpp"

namespace smartmaze {

/// A server's gallery: publishing to it, looking through it, and offering it finished runs.
class Browsing {
public:
    Browsing(Desk& desk, Meeting& meeting) : desk_{desk}, state_{desk.state}, meeting_{meeting} {}

    ~Browsing();

    void open();
    void publish();

    /// From the gallery's dialog.
    void browse(const Browse& wish);

    /// Offers a run that has just been finished on the maze that was last taken from a gallery.
    void settle();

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
    void add_who_and_where(Enquiry& enquiry) const;
    online::Address server() const;

    /// So that no server is ever sent another's token.
    std::string place_of(const std::string& code) const { return to_text(server()) + '/' + code; }

    /// Nothing if it was refused, which the player is told, or cancelled.
    template <class Call>
    auto ask_server(Call call);

    bool search(std::size_t from);
    void choose(const std::string& code);
    void remove();

    Desk& desk_;
    State& state_;
    Meeting& meeting_;
    std::string words_;
    std::optional<Taken> taken_;
    std::uint64_t wins_seen_ = 0;
    Progress submitting_;
    std::deque<std::future<online::OrRefusal<online::BestRuns>>> submissions_;
};

}  // namespace smartmaze
