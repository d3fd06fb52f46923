#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "tests/support/player.hpp"
#include "tests/view/sound/listener.hpp"
#include "view/sound/game_sounds.hpp"
#include "view/sound/sound_lessons.hpp"

namespace smartmaze::test {
namespace {

/// A way as "Learn the sounds" names it, with its key and the way that is opposite.
struct KnownWay {
    std::string name;
    Key key;
    std::size_t opposite;
};

const std::array<KnownWay, 10> known_ways{{{"Open: up", "Up", 4},
                                           {"Open: up right", "]", 5},
                                           {"Open: right", "Right", 6},
                                           {"Open: down right", "'", 7},
                                           {"Open: down", "Down", 0},
                                           {"Open: down left", ";", 1},
                                           {"Open: left", "Left", 2},
                                           {"Open: up left", "[", 3},
                                           {"Stairs up", "PageUp", 9},
                                           {"Stairs down", "PageDown", 8}}};

/// What a listener makes of a cell.
struct Impression {
    std::map<std::size_t, double> ways;  ///< With how loud each is.
    bool is_visited = false;
    bool is_dead_end = false;
    bool is_finished = false;
    std::string heard;  ///< For the report of a failure.
};

/// The game with speech off, wired to a mixer as the window wires it.
class Headset {
public:
    explicit Headset(SoundOutput output) {
        game_.sets(Setting::sound_output, output);
        game_.sets(Setting::verbosity, Verbosity::sounds_only);
        game_.does(Action::end_tutorial);

        const std::set<std::string> for_walking{"New, on gravel", "New, on leaves", "Visited",
                                                "Junction",       "Dead end",       "Goal near",
                                                "Ball near",      "Ball fetched",   "Finished"};
        const auto lessons = sound_lessons();
        for (std::size_t i = 0; i < lessons.size(); ++i) {
            const std::string& name = lessons[i].label.name;
            if (!for_walking.contains(name) &&
                std::ranges::count(known_ways, name, &KnownWay::name) == 0)
                continue;

            for (int times = 0; times < (name.ends_with("near") ? 1 : 3); ++times) {
                const Millis length = name.ends_with("near") ? Millis{4750} : Listener::attention;
                game_.does(PlayLesson{i});
                listener_.learn(name, listen(length), length);
                mixer_.cut_off();
                record(mixer_, Millis{50});
            }
        }
    }

    Impression begin(const Grid& grid, int seed, int loops) {
        record(mixer_, Millis{2000});  // for the last maze's bells to die away
        game_.sets(Setting::shape, grid.shape());
        game_.sets(Setting::floors, grid.floors());
        for (const Setting size : size_settings_of(grid.shape()))
            game_.sets(size, size == Setting::columns ? grid.width() : grid.height());
        game_.sets(Setting::loops, loops);
        game_.does(TypeSeed{std::to_string(seed), true});
        return hear_cell();
    }

    Impression take(std::size_t way, const Impression& here) {
        const Walker before = game_.state.walker();
        game_.presses({known_ways.at(way).key});
        // Up and Down ask which is meant if there are stairs too, or a slanting way that neither
        // Left nor Right would take.
        const auto has = [&](std::size_t one, std::size_t other) {
            return here.ways.contains(one) && here.ways.contains(other);
        };
        if ((way == 0 && (here.ways.contains(8) || has(1, 2) || has(7, 6))) ||
            (way == 4 && (here.ways.contains(9) || has(3, 2) || has(5, 6))))
            game_.presses({known_ways.at(way).key});

        const GameState& truth = game_.state;
        REQUIRE(truth.focus() != before.cell());  // or it hit a wall
        Impression next = hear_cell();
        INFO(next.heard);
        REQUIRE(next.is_finished == truth.run().finished());
        if (next.is_finished) return next;

        CHECK(game_.window.reply.text.empty());
        CHECK(next.ways.size() == truth.maze().exits(truth.focus()).size());
        CHECK(next.is_visited == before.has_visited(truth.focus()));
        CHECK(next.is_dead_end == truth.maze().is_dead_end(truth.focus()));
        return next;
    }

private:
    Samples listen(Millis length) {
        mixer_.play(game_.window.reply.sounds);
        mixer_.loop(continuous_sounds(game_.state));
        return record(mixer_, length);
    }

    Impression hear_cell() {
        auto heard = listener_.recognise(listen(Millis{300}));
        Impression cell;
        for (std::size_t way = 0; way < known_ways.size(); ++way) {
            if (const double power = heard[known_ways[way].name]; power > 0.15)
                cell.ways[way] = power;
        }
        for (const auto& [name, power] : heard) {
            if (power > 0.03) cell.heard += name + ' ' + std::to_string(power) + "; ";
        }
        cell.is_visited = heard["Visited"] > 0.4;
        cell.is_dead_end = heard["Dead end"] > 0.4;
        cell.is_finished = heard["Finished"] > 0.5;
        return cell;
    }

    Player game_;
    Mixer mixer_{game_.state.settings(), Mixer::Output::memory};
    Listener listener_;
};

/// Tries each way of a new cell in turn, and walks back out. It goes by impressions alone. True
/// once it has heard the finish.
bool explore(Headset& headset, Impression& here, std::optional<std::size_t> came_by) {
    std::optional<std::size_t> back;
    if (came_by) {
        // Where a ring splits there is no opposite way, and the way back is the soft one.
        back = known_ways.at(*came_by).opposite;
        REQUIRE_FALSE(here.ways.empty());
        if (!here.ways.contains(*back))
            back = std::ranges::min_element(here.ways, {}, [](const auto& way) {
                       return way.second;
                   })->first;
    }

    const Impression first = here;
    for (const auto& [way, power] : first.ways) {
        if (way == back || (came_by && first.is_visited)) continue;
        here = headset.take(way, here);
        if (here.is_finished || explore(headset, here, way)) return true;
    }
    if (back) here = headset.take(*back, here);
    return false;
}

}  // namespace

TEST_CASE("twenty mazes of every shape are finished by sound alone, at 300 ms a move") {
    const auto output = GENERATE(SoundOutput::headphones, SoundOutput::speakers, SoundOutput::mono);
    Headset headset{output};
    for (const Grid& grid :
         {*Grid::make(Shape::square, 6, 6), *Grid::make(Shape::hexagon, 6, 6),
          *Grid::make(Shape::triangle, 8, 4), *Grid::make(Shape::circle, 4, 4),
          *Grid::make(Shape::organic, 5, 5), *Grid::make(Shape::square, 4, 4, 2)}) {
        for (int seed = 1; seed <= 20; ++seed) {
            INFO("output " << static_cast<int>(output) << ", " << grid.traits().name << ", floors "
                           << grid.floors() << ", seed " << seed);
            Impression here =
                headset.begin(grid, seed, seed % 2 == 0 && grid.traits().has_rows ? 40 : 0);
            CHECK(explore(headset, here, std::nullopt));
        }
    }
}

}  // namespace smartmaze::test
