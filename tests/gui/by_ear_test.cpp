// This program has only the keyboard and what a screen reader hears. It has no maze of its own.

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <chrono>
#include <map>
#include <set>

#include "app/storage/files.hpp"
#include "model/text.hpp"
#include "tests/gui/keyboard.hpp"
#include "tests/gui/listener.hpp"
#include "tests/support/fixtures.hpp"

namespace smartmaze::test {
namespace {

using namespace std::chrono_literals;

/// The words that a player of one language knows.
struct Vocabulary {
    std::string language;
    std::string columns, rows, seed;
    std::string open;
    std::array<std::string, 4> directions;
    std::string new_maze, goal, last_cell;
};

const Vocabulary english{"en",
                         "Columns",
                         "Rows",
                         "Seed",
                         "Open:",
                         {"up", "right", "down", "left"},
                         "New maze, 10 by 10.",
                         "You reached the goal!",
                         "Column 10, row 10."};
const Vocabulary chinese{"zh_CN",
                         "列数",
                         "行数",
                         "种子",
                         "可走：",
                         {"上", "右", "下", "左"},
                         "新迷宫，10 列 10 行。",
                         "到达终点！",
                         "第 10 列，第 10 行。"};

constexpr std::array keys{"Up", "Right", "Down", "Left"};
constexpr std::array<std::pair<int, int>, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};

bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

class BlindPlayer {
public:
    /// With a folder, it takes up what an earlier game left there.
    explicit BlindPlayer(const Vocabulary& words, const ScratchFolder* folder = nullptr)
        : words_{words},
          listener_{SMARTMAZE_PROGRAM, words.language,
                    (folder != nullptr ? *folder : folder_).path()} {}

    /// The next thing said that holds the text.
    Listener::Event hear(const std::string& part = {}) {
        INFO("waiting to hear: " << part);
        for (const auto deadline = std::chrono::steady_clock::now() + 60s;; Listener::poll()) {
            while (!listener_.events.empty()) {
                Listener::Event event = listener_.events.front();
                listener_.events.pop_front();
                if (has(event.name, part)) return event;
            }
            if (std::chrono::steady_clock::now() > deadline) FAIL("nothing was heard");
        }
    }

    /// Whatever is said before a short silence.
    std::deque<Listener::Event> hear_out(std::chrono::milliseconds silence) {
        auto until = std::chrono::steady_clock::now() + silence;
        for (std::size_t count = 0; std::chrono::steady_clock::now() < until; Listener::poll()) {
            if (std::exchange(count, listener_.events.size()) == listener_.events.size()) continue;
            until = std::chrono::steady_clock::now() + silence;
        }
        return std::exchange(listener_.events, {});
    }

    void fill_field(const std::string& name, const std::string& text) {
        for (int tabs = 0;; ++tabs) {
            REQUIRE(tabs < 20);
            press("Tab");
            const auto heard = hear_out(400ms);
            if (std::ranges::count(heard, name, &Listener::Event::name) > 0) break;
        }
        press("End");
        press("Shift+Home");
        type(text);
        hear_out(200ms);
    }

    /// Tries each exit that leads somewhere new, and backs out of dead ends.
    Listener::Event explore(Listener::Event heard) {
        std::pair here{0, 0};
        std::set visited{here};
        std::vector<std::size_t> way;
        const auto beyond = [&](std::size_t exit) {
            return std::pair{here.first + offsets[exit].first, here.second + offsets[exit].second};
        };

        while (!has(heard.name, words_.goal)) {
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
            press(keys[exit]);
            heard = hear();
        }
        return heard;
    }

    /// For any shape, in English: it goes by the names of the places and of their exits.
    Listener::Event wander(Listener::Event heard) {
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
    Listener::Event take(const std::string& way) {
        const auto is = [&](const char* word, const char* in_a_circle) {
            return way.starts_with(word) || way.starts_with(in_a_circle) ||
                   way == std::string{"stairs "} + word;
        };
        press(is("up", "outward")        ? "Up"
              : is("down", "inward")     ? "Down"
              : is("right", "clockwise") ? "Right"
                                         : "Left");

        Listener::Event heard = hear();
        for (const char* const key : keys) {
            const std::string offer = std::string{key}.append(" for ").append(way);
            if (!has(heard.name, offer + '.') && !has(heard.name, offer + " (")) continue;
            press(key);
            return hear();
        }
        return heard;
    }

    const Vocabulary& words_;
    ScratchFolder folder_;
    Listener listener_;
};

}  // namespace

TEST_CASE("a seeded 10 by 10 maze is finished by ear alone") {
    const Vocabulary& words = *GENERATE(&english, &chinese);
    BlindPlayer player{words};
    player.hear(words.open);
    player.hear_out(500ms);

    press("F6");
    player.fill_field(words.columns, "10");
    player.fill_field(words.rows, "10");
    player.fill_field(words.seed, "2026");
    player.hear_out(500ms);
    press("Enter");

    const auto first = player.hear(words.new_maze);
    player.hear_out(500ms);
    const auto last = player.explore(first);
    CHECK(last.description == words.last_cell);
    CHECK(player.hear_out(500ms).empty());
}

TEST_CASE("a circle and a maze of two floors are finished by ear, with the four arrows alone") {
    const auto [settings, arrival, last_place] = GENERATE(
        std::array<std::string, 3>{R"("shape": "circle", "rings": 3)", "New maze, 3 rings.",
                                   "Centre."},
        std::array<std::string, 3>{R"("columns": 4, "rows": 4, "floors": 2)",
                                   "New maze, 4 by 4, 2 floors.", "Column 4, row 4. Floor 2."});
    const ScratchFolder folder;
    REQUIRE_FALSE(write_file(
        folder / "settings.json",
        R"({"format": "smartmaze-settings", "version": 1, "values": {)" + settings + "}}"));

    BlindPlayer player{english, &folder};
    player.hear(english.open);
    player.hear_out(500ms);
    press("F6");
    player.fill_field(english.seed, "2026");
    press("Enter");
    const auto first = player.hear(arrival);
    player.hear_out(500ms);

    CHECK(player.wander(first).description == last_place);
}

TEST_CASE("a run is found again after the program is killed in the middle of it") {
    const ScratchFolder folder;
    std::string place;
    {
        BlindPlayer killed_as_it_goes{english, &folder};
        killed_as_it_goes.hear(english.open);
        killed_as_it_goes.hear_out(500ms);
        press("V");
        press("Right");
        press("V");
        press("Down");
        press("Space");
        place = killed_as_it_goes.hear("Goal:").description;
        REQUIRE(place == "Column 2, row 2.");

        const auto is_autosaved = [&] {
            const auto index = read_file(folder / "autosave/1/index.json");
            return index && has(*index, "\"down\"");
        };
        for (int tries = 0; tries < 100 && !is_autosaved(); ++tries)
            killed_as_it_goes.hear_out(200ms);
    }

    BlindPlayer player{english, &folder};
    CHECK(has(player.hear("Welcome back.").name, place));
    player.hear_out(500ms);
    press("I");
    player.hear("2 steps.");
}

TEST_CASE("a key that is held down builds no backlog of speech") {
    BlindPlayer player{english};
    player.hear(english.open);
    player.hear_out(500ms);

    for (int i = 0; i < 100; ++i) press("Up");
    player.hear("Wall.");
    CHECK(player.hear_out(500ms).size() < 50);
}

}  // namespace smartmaze::test
