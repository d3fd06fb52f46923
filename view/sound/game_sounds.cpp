#include "view/sound/game_sounds.hpp"

#include <algorithm>
#include <cmath>

#include "model/play/walker_queries.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/narrator.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

using namespace std::chrono_literals;

void append(Sounds& sounds, const Sounds& more) {
    sounds.insert(sounds.end(), more.begin(), more.end());
}

/// A way is heard from the middle of its eighth, where it is farthest from the next.
Bearing in_eighths(int degrees) {
    return static_cast<Bearing>(eighth_of(degrees)) * 45;
}

Sound sound_of_way(const GameState& state, Direction way) {
    if (way == Direction::stairs_up) return {Cue::stairs_up, 0};
    if (way == Direction::stairs_down) return {Cue::stairs_down, 180};
    return {.cue = Cue::way,
            .from = heard_bearing(state, way),
            .detail = narrator_for(state).word_for(state.focus(), way)};
}

Sound sound_of_exit(const GameState& state, Link exit) {
    Sound sound = sound_of_way(state, exit.direction);
    if (state.walker().has_visited(exit.to)) sound.strength = strength_of_tried_way;
    return sound;
}

Sounds sounds_of_exits(const GameState& state, std::optional<Cell> came_from) {
    const Cell here = state.walker().cell();
    const Links exits = passable(state.maze(), state.run(), here,
                                 exits_by_news(state.maze(), state.walker(), came_from));
    const auto gaps = std::max(std::ssize(exits) - 1, std::ptrdiff_t{2});
    Sounds sounds;
    for (const Link exit : exits) {
        const Millis delay = 40ms + 130ms * std::ssize(sounds) / gaps;
        sounds.emplace_back(sound_of_exit(state, exit)).delay = delay;
    }

    // After the ways, each piece next door sounds softly from its side. A snake does not wait.
    Millis delay = 220ms;
    for (const auto& [exit, piece] : pieces_beside(state.maze(), state.run(), here)) {
        if (exit.to == came_from || piece.kind == PieceKind::minotaur) continue;
        Sound& sound = sounds.emplace_back(sound_of(piece));
        sound.from = heard_bearing(state, exit.direction);
        if (piece.kind == PieceKind::snake) continue;

        sound.delay = std::exchange(delay, delay + 250ms);
        sound.strength = strength_of_tried_way;
        sound.detail = clauses({sound.detail, narrator_for(state).word_for(here, exit.direction)});
    }
    return sounds;
}

Sound sound_along(const GameState& state, Cue cue, Direction way, double nearness) {
    return {.cue = cue,
            .from = heard_bearing(state, way),
            .strength = std::pow(0.15, 1 - nearness),
            .detail = narrator_for(state).word_for(state.focus(), way)};
}

Sounds sounds_in_earshot(const GameState& state) {
    constexpr std::array cues{Cue::goal_nearby, Cue::ball_nearby, Cue::pursuer_nearby,
                              Cue::key_nearby};
    Sounds sounds;
    for (const Heard& heard : heard_from(state.maze(), state.run(), state.end(), state.focus())) {
        const Cue cue = cues.at(static_cast<std::size_t>(heard.source));
        sounds.push_back(sound_along(state, cue, heard.way, heard.nearness));
    }
    return sounds;
}

Cue cue_of_arrival(const GameState& state, const Outcome& outcome) {
    if (outcome.kind == Outcome::Kind::undone) return Cue::undo;
    if (outcome.kind == Outcome::Kind::teleported) return Cue::pass;
    if (outcome.revisited) return Cue::visited;
    if (const auto level = state.level()) {
        using enum Cue;
        constexpr std::array floors{leaves,  flagstones, snow,  wax,
                                    puddles, gravel,     leaves};  // by World
        static_assert(floors.size() * levels_in_a_world == last_level);
        return floors.at(static_cast<std::size_t>(world_of(*level).id));
    }
    const auto floor = static_cast<std::size_t>(state.maze().grid.floor_of(state.focus()));
    return std::array{Cue::gravel, Cue::leaves, Cue::snow}.at((floor - 1) % 3);
}

/// A note for each straight stretch. In the 3D view each is heard as the turn that began it.
Sounds sounds_of_path(const GameState& state, std::span<const Cell> path) {
    constexpr std::size_t most_stretches = 40;
    const Grid& grid = state.maze().grid;
    const Narrator narrator = narrator_for(state);
    Sounds sounds;
    std::optional<Direction> before;
    for (std::size_t i = 0; i + 1 < path.size() && sounds.size() < most_stretches; ++i) {
        const Cell cell = path[i];
        const Link link = grid.links(cell).to(path[i + 1]).value();
        const Direction way = link.direction;
        const Bearing faced = grid.bearing(cell, before.value_or(way));
        const bool is_straight_on = before == way;
        before = is_stairs(way) ? way : grid.facing_after(cell, link, way);
        if (is_straight_on) continue;

        const Bearing ahead = state.is_first_person() ? faced : state.up_arrow_bearing(cell);
        Sound sound{.cue = Cue::path,
                    .from = in_eighths(grid.bearing(cell, way) - ahead),
                    .detail = narrator.word_for(cell, way, faced)};
        if (is_stairs(way)) sound = sound_of_way(state, way);
        sound.delay = path_begins + path_gap * std::ssize(sounds);
        sounds.push_back(sound);
    }
    return sounds;
}

/// Each kind of piece that acted, once. The minotaur's step comes through the walls.
Sounds sounds_of_events(const GameState& state, const Outcome& outcome) {
    Sounds sounds;
    for (const auto& [cell, piece] : outcome.events) {
        Sound sound = sound_of(piece);
        if (piece.kind == PieceKind::minotaur) {
            sound.from = heard_bearing_to(state, cell);
            sound.delay = 200ms;
            sound.detail = narrator_for(state).offset(state.focus(), cell);
        }
        if (std::ranges::count(sounds, sound) == 0) sounds.push_back(sound);
    }
    return sounds;
}

Sound sound_of_sight(const GameState& state, const Sight& sight, Bearing from) {
    switch (sight.kind) {
    case Sight::Kind::goal: return {Cue::beacon, from};
    case Sight::Kind::ball: return {Cue::ball_nearby, from};
    case Sight::Kind::piece: {
        Sound sound = sound_of(piece_now(state.maze(), state.run().puzzle(), sight.cell).value());
        sound.from = from;
        return sound;
    }
    case Sight::Kind::junction: return {Cue::junction, from};
    case Sight::Kind::dead_end: return {Cue::dead_end, from};
    case Sight::Kind::corner:
    case Sight::Kind::fog:
    case Sight::Kind::wall: break;
    }
    if (is_stairs(sight.onward)) return sound_of_way(state, sight.onward);
    const Bearing ahead =
        state.is_first_person() ? state.ahead() : state.up_arrow_bearing(sight.cell);
    return {.cue = Cue::path,
            .from = in_eighths(state.maze().grid.bearing(sight.cell, sight.onward) - ahead),
            .detail = narrator_for(state).word_for(sight.cell, sight.onward)};
}

}  // namespace

Bearing heard_bearing(const GameState& state, Direction way) {
    if (is_stairs(way)) return bearing_at_top(way);
    return in_eighths(state.maze().grid.bearing(state.focus(), way) - state.ahead());
}

Bearing heard_bearing_to(const GameState& state, Cell cell) {
    const Bearing bearing = bearing_of(state.maze().grid.displacement(state.focus(), cell));
    return (bearing - state.ahead() + 360) % 360;
}

Sounds sounds_of_move(const GameState& state, const Outcome& outcome) {
    const Maze& maze = state.maze();
    const Run& run = state.run();
    if (run.over()) return {{run.finished() ? Cue::goal : Cue::lost}};

    const Cell here = state.focus();
    Sounds sounds{{.cue = Cue::bump, .echo = space_around(maze, here)}};
    if (state.level() && world_of(*state.level()).is_dark)
        sounds.front().echo.corridor += 4;  // a cave always echoes
    if (!outcome.moved()) {
        if (outcome.kind == Outcome::Kind::blocked &&
            outcome.events.front().piece.kind != PieceKind::slope)
            sounds.front() = sound_of(outcome.events.front().piece);
        const auto* const walk = std::get_if<Walk>(&outcome.entry.move);
        if (walk != nullptr) sounds.front().from = heard_bearing(state, walk->direction);
        append(sounds, sounds_of_ways(state));
        return sounds;
    }

    sounds.front().cue = cue_of_arrival(state, outcome);
    if (outcome.kind == Outcome::Kind::passed) sounds.push_back({Cue::pass});
    if (outcome.balls > 0) sounds.push_back({Cue::ball});
    if (has_tunnel(maze.grid, outcome.path)) sounds.push_back({Cue::tunnel});
    if (std::ranges::any_of(std::span{outcome.path}.last(outcome.steps()),
                            [&](Cell cell) { return maze.grid.crossings().contains(cell); }))
        sounds.push_back({Cue::bridge});
    append(sounds, sounds_of_events(state, outcome));
    if (maze.is_junction(here)) sounds.push_back({Cue::junction});
    if (maze.is_dead_end(here)) sounds.push_back({Cue::dead_end});
    append(sounds, sounds_of_exits(state, outcome.came_from()));
    if (outcome.steps() > 1 && !outcome.has(PieceKind::ice))
        append(sounds, sounds_of_path(state, outcome.path));

    if (const auto way = state.solution_way())
        sounds.emplace_back(sound_along(state, Cue::solution, *way, 1)).delay = 150ms;
    if (run.pursuer() && run.setup().pursuer_speed == PursuerSpeed::with_player)
        append(sounds, sounds_of_pursuer(state));
    if (state.settings().get<bool>(Setting::beacon_on_moves))
        sounds.push_back(sound_of_beacon(state));
    if (!state.settings().get<bool>(Setting::continuous_sounds))
        append(sounds, sounds_in_earshot(state));
    return sounds;
}

Sounds sounds_of_ways(const GameState& state) {
    return sounds_of_exits(state, std::nullopt);
}

Sounds continuous_sounds(const GameState& state) {
    const bool is_playing = state.run().begun() && !state.run().over() && !state.is_paused() &&
                            !state.drawing() && !state.play.cursor;
    if (!is_playing || !state.settings().get<bool>(Setting::continuous_sounds)) return {};
    return sounds_in_earshot(state);
}

Sounds sounds_of_pursuer(const GameState& state) {
    Sounds sounds = sounds_in_earshot(state);
    std::erase_if(sounds, [](const Sound& sound) { return sound.cue != Cue::pursuer_nearby; });
    for (Sound& sound : sounds) sound.cue = Cue::pursuer;
    return sounds;
}

Sounds sounds_of_sonar(const GameState& state) {
    const Maze& maze = state.maze();
    Sounds sounds;
    for (const Side& side : maze.grid.sides(state.focus())) {
        Sound sound = sound_of_way(state, side.direction);
        if (!side.link || !maze.is_open(*side.link)) sound.cue = Cue::wall;
        sounds.push_back(sound);
    }
    std::ranges::sort(sounds, {}, &Sound::from);
    for (const Link exit : maze.exits(state.focus())) {
        if (is_stairs(exit.direction)) sounds.push_back(sound_of_way(state, exit.direction));
    }
    for (std::size_t i = 0; i < sounds.size(); ++i) sounds[i].delay = 180ms * static_cast<int>(i);
    return sounds;
}

Sounds sounds_of_looking(const GameState& state, Direction way) {
    const Sight sight = look_along(state.maze(), state.run(), state.focus(), way);
    Sound side = sound_of_way(state, way);
    if (sight.kind == Sight::Kind::wall) side.cue = Cue::wall;
    if (sight.kind == Sight::Kind::wall || sight.kind == Sight::Kind::fog) return {side};

    Sound end = sound_of_sight(state, sight, heard_bearing(state, way));
    end.delay = 80ms + 70ms * static_cast<int>(std::min<std::size_t>(sight.cells, 10));
    return {sound_of_exit(state, state.maze().exits(state.focus()).towards(way).value()), end};
}

Sound sound_of_beacon(const GameState& state) {
    const Cell goal = state.maze().is_for_two()
                          ? state.run().walker(other(state.end())).cell()
                          : closest_destination(state.maze(), state.end(), state.focus());
    return {.cue = Cue::beacon,
            .from = heard_bearing_to(state, goal),
            .detail = narrator_for(state).offset(state.focus(), goal)};
}

Sound sound_of(Piece piece) {
    using enum Cue;
    constexpr std::array cues{key,  door,   ice,     slope, lever,
                              gate, portal, pursuer, plate, snake};  // by PieceKind
    static_assert(cues.size() == piece_names.size());

    const bool is_shut =
        (piece.kind == PieceKind::door || piece.kind == PieceKind::gate) && !piece.is_on;
    return {.cue = is_shut ? locked : cues.at(static_cast<std::size_t>(piece.kind)),
            .detail = has_mark(piece.kind) ? name_of(piece.mark) : "",
            .variant = static_cast<std::size_t>(piece.mark)};
}

Sound sound_of(Character character) {
    return {.cue = Cue::character,
            .detail = label_of(character).name,
            .variant = static_cast<std::size_t>(character)};
}

Sounds ambience_of(const GameState& state) {
    if (!state.level() || state.is_paused() ||
        !state.settings().get<bool>(Setting::continuous_sounds))
        return {};
    const World world = world_of(*state.level()).id;
    return {{.cue = Cue::ambience,
             .strength = 0.16,
             .detail = text_of(world).ambience,
             .variant = static_cast<std::size_t>(world)}};
}

Sounds sounds_of_stars(const GameState& state) {
    Sounds sounds;
    for (int star = 0; star < state.scores.stars->count(); ++star)
        sounds.push_back({.cue = Cue::star,
                          .delay = 900ms + 300ms * star,
                          .detail = std::to_string(star + 1),
                          .variant = static_cast<std::size_t>(star)});
    const Millis after = sounds.back().delay + 400ms;
    if (state.level())
        sounds.emplace_back(sound_of(state.settings().player().character)).delay = after;
    return sounds;
}

Sound sound_of_ball(const GameState& state) {
    const Cell ball = nearest_ball(state.maze(), state.run(), state.focus()).value();
    return {.cue = Cue::ball_nearby,
            .from = heard_bearing_to(state, ball),
            .detail = narrator_for(state).offset(state.focus(), ball)};
}

}  // namespace smartmaze
