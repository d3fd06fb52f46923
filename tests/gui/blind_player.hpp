#pragma once

#include <catch2/catch_test_macros.hpp>
#include <chrono>
#include <map>
#include <set>

#include "app/storage/files.hpp"
#include "model/text_utils.hpp"
#include "tests/gui/keyboard.hpp"
#include "tests/gui/speech_listener.hpp"
#include "tests/support/fixtures.hpp"

/// A player with only the keyboard and what a screen reader hears, and no maze of their own.
namespace smartmaze::test {

using namespace std::chrono_literals;

/// The words that a player of one language knows.
struct Vocabulary {
    std::string language;
    std::string columns, rows, more_options, seed;
    std::string open;
    std::array<std::string, 4> directions;
    std::string new_maze, goal, last_cell;
};

inline const Vocabulary english{"en",
                                "Columns",
                                "Rows",
                                "More options",
                                "Seed",
                                "Open:",
                                {"up", "right", "down", "left"},
                                "New maze, 10 by 10.",
                                "You reached the goal!",
                                "Column 10, row 10."};
inline const Vocabulary chinese{"zh_CN",
                                "列数",
                                "行数",
                                "更多选项",
                                "种子",
                                "可走：",
                                {"上", "右", "下", "左"},
                                "新迷宫，10 列 10 行。",
                                "到达终点！",
                                "第 10 列，第 10 行。"};

constexpr std::array arrow_keys{"Up", "Right", "Down", "Left"};
constexpr std::array<std::pair<int, int>, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

class BlindPlayer {
public:
    /// With a folder, it takes up what an earlier game left there.
    explicit BlindPlayer(const Vocabulary& words, const ScratchFolder* folder = nullptr)
        : words_{words}, listener_{SMARTMAZE_PROGRAM, words.language,
                                   folder != nullptr ? folder->path() : used_before(folder_)} {}

    /// The next thing said that holds the text.
    SpeechListener::Event hear(const std::string& part = {}) {
        INFO("waiting to hear: " << part);
        for (const auto deadline = std::chrono::steady_clock::now() + 60s;;
             SpeechListener::poll()) {
            while (!listener_.events.empty()) {
                SpeechListener::Event event = listener_.events.front();
                listener_.events.pop_front();
                if (has(event.name, part)) return event;
            }
            if (std::chrono::steady_clock::now() > deadline) FAIL("nothing was heard");
        }
    }

    /// Whatever is said before a short silence.
    std::deque<SpeechListener::Event> hear_out(std::chrono::milliseconds silence) {
        auto until = std::chrono::steady_clock::now() + silence;
        for (std::size_t count = 0; std::chrono::steady_clock::now() < until;
             SpeechListener::poll()) {
            if (std::exchange(count, listener_.events.size()) == listener_.events.size()) continue;
            until = std::chrono::steady_clock::now() + silence;
        }
        return std::exchange(listener_.events, {});
    }

    void tab_to(const std::string& name) {
        for (int tabs = 0;; ++tabs) {
            REQUIRE(tabs < 20);
            press("Tab");
            const auto heard = hear_out(400ms);
            if (std::ranges::count(heard, name, &SpeechListener::Event::name) > 0) return;
        }
    }

    void tick(const std::string& name) {
        tab_to(name);
        press("Space");
        hear_out(400ms);
    }

    void fill_field(const std::string& name, const std::string& text) {
        tab_to(name);
        press("End");
        press("Shift+Home");
        type(text);
        hear_out(200ms);
    }

    /// Tries each exit that leads somewhere new, and backs out of dead ends. In a race it passes
    /// over news of the rival, and ends on hearing its place.
    SpeechListener::Event explore(SpeechListener::Event heard, const std::string& rival = {}) {
        std::pair here{0, 0};
        std::set visited{here};
        std::vector<std::size_t> way;
        const auto beyond = [&](std::size_t exit) {
            return std::pair{here.first + offsets[exit].first, here.second + offsets[exit].second};
        };

        while (rival.empty() ? !has(heard.name, words_.goal) : !heard.name.starts_with("Place ")) {
            INFO(heard.name);
            REQUIRE(has(heard.name, words_.open));
            const std::string open = heard.name.substr(heard.name.find(words_.open));

            std::size_t exit = 0;
            while (exit < 4 &&
                   (!has(open, words_.directions[exit]) || visited.contains(beyond(exit))))
                ++exit;
            if (exit < 4) {
                way.push_back(exit);
            } else {
                REQUIRE_FALSE(way.empty());
                exit = (way.back() + 2) % 4;
                way.pop_back();
            }
            visited.insert(here = beyond(exit));
            press(arrow_keys[exit]);
            heard = hear();
            while (!rival.empty() && heard.name.starts_with(rival)) heard = hear();
        }
        return heard;
    }

    /// For any shape, in English: it goes by the names of the places and of their exits.
    SpeechListener::Event wander(SpeechListener::Event heard) {
        std::map<std::string, std::map<std::string, int>> times_taken;
        while (!has(heard.name, words_.goal)) {
            INFO(heard.name);
            auto& ways = times_taken[heard.description];
            const auto first = heard.name.find(words_.open) + words_.open.size();
            const std::string list = heard.name.substr(first, heard.name.find('.', first) - first);
            for (const std::string_view way : split(list, ","))
                ways.try_emplace(std::string{trimmed(way)}, 0);

            // Taking the exits of each place in turn walks every corridor before long.
            auto& [way, times] =
                *std::ranges::min_element(ways, {}, [](const auto& entry) { return entry.second; });
            REQUIRE(++times < 40);
            heard = take(way);
        }
        return heard;
    }

private:
    static std::string used_before(const ScratchFolder& folder) {
        write_returning_settings(folder);
        return folder.path();
    }

    SpeechListener::Event take(const std::string& way) {
        const auto is = [&](const char* word, const char* in_a_circle) {
            return way.starts_with(word) || way.starts_with(in_a_circle) ||
                   way == std::string{"stairs "} + word;
        };
        press(is("up", "outward")        ? "Up"
              : is("down", "inward")     ? "Down"
              : is("right", "clockwise") ? "Right"
                                         : "Left");

        SpeechListener::Event heard = hear();
        for (const char* const key : arrow_keys) {
            const std::string offer = std::string{key}.append(" for ").append(way);
            if (!has(heard.name, offer + '.') && !has(heard.name, offer + " (")) continue;
            press(key);
            return hear();
        }
        return heard;
    }

    const Vocabulary& words_;
    ScratchFolder folder_;
    SpeechListener listener_;
};

}  // namespace smartmaze::test
