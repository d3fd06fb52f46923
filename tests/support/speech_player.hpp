#pragma once

#include <functional>
#include <map>
#include <set>
#include "model/settings/keymap.hpp"
#include "model/text_utils.hpp"

namespace smartmaze::test {

/// Plays a maze with pieces in English by its keys, knowing only what the game says.
class SpeechPlayer {
public:
    /// Presses a key, and returns the answer.
    using Ask = std::function<std::string(const Key&)>;

    explicit SpeechPlayer(Ask ask) : ask_{std::move(ask)} {}

    /// With no hint: it tries each way, and takes back a move that leads to nothing new.
    bool explore() {
        known_.clear();
        return explore_from({});
    }

    bool follow_hints() {
        for (int moves = 0; moves < 200; ++moves) {
            const std::string stretch = part_of(ask_("H"), "Hint: ", ",.");
            std::string way = stretch.substr(stretch.find(' ') + 1);
            if (way.starts_with("floor")) way = "stairs" + way.substr(way.find(' '));
            if (says(take(way), finished)) return true;
        }
        return false;
    }

private:
    static constexpr std::string_view finished = "You reached the goal!";

    static bool says(const std::string& heard, std::string_view part) {
        return heard.find(part) != std::string::npos;
    }

    /// What follows a heading, up to one of the stops.
    static std::string part_of(const std::string& heard, std::string_view heading,
                               std::string_view stops = ".") {
        if (!says(heard, heading)) return {};
        const std::size_t first = heard.find(heading) + heading.size();
        return heard.substr(first, heard.find_first_of(stops, first) - first);
    }

    /// The minotaur is not told of from another floor, so the last news of him is kept.
    bool explore_from(std::string minotaur) {
        const std::string place = ask_("Space");
        const std::string status = ask_("I");
        if (says(status, "Minotaur: ")) minotaur = place + part_of(status, "Minotaur: ");
        if (!known_
                 .insert(place + part_of(status, "Keys: ") + '/' +
                         part_of(status, "Levers down: ") + minotaur)
                 .second)
            return false;

        const std::string ways = part_of(ask_("Enter"), "Open: ");
        for (const std::string_view way : split(ways, ",")) {
            const std::string heard = take(std::string{trimmed(way)});
            if (says(heard, finished)) return true;
            if (!says(heard, "takes back a move") && explore_from(minotaur)) return true;
            ask_("Backspace");
        }
        return false;
    }

    std::string take(const std::string& way) {
        static const std::map<std::string, Key> keys{{"up", "Up"},
                                                     {"right", "Right"},
                                                     {"down", "Down"},
                                                     {"left", "Left"},
                                                     {"up left", "["},
                                                     {"up right", "]"},
                                                     {"down left", ";"},
                                                     {"down right", "'"},
                                                     {"outward", "Up"},
                                                     {"outward left", "Up"},
                                                     {"outward right", "Up"},
                                                     {"inward", "Down"},
                                                     {"clockwise", "Right"},
                                                     {"anticlockwise", "Left"},
                                                     {"stairs up", "PageUp"},
                                                     {"stairs down", "PageDown"}};

        std::string heard = ask_(keys.at(way));
        for (const Key key : {"Up", "Right", "Down", "Left"}) {
            const std::string offer = Key{key}.append(" for ").append(way);
            if (says(heard, offer + '.') || says(heard, offer + " (")) return ask_(key);
        }
        return heard;
    }

    Ask ask_;
    std::set<std::string> known_;
};

}  // namespace smartmaze::test
