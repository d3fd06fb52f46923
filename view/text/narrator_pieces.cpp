#include <map>
#include <utility>
#include "model/play/walker_queries.hpp"
#include "view/text/narrator.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::optional<Piece> Narrator::piece_in_sight(Cell cell) const {
    const auto piece = piece_now(maze_, run_.puzzle(), cell);
    return run_.is_fogged(cell) || piece == Piece{PieceKind::snake} ? std::nullopt : piece;
}

std::string Narrator::describe_piece_in(Cell cell, Piece piece) const {
    if (piece.kind == PieceKind::slope)
        return tr("slope going {0}", word_for(cell, piece.downhill));
    return describe_piece(piece);
}

std::string Narrator::ways_from(Cell cell, const Links& exits,
                                std::optional<Cell> came_from) const {
    const Links open = passable(maze_, run_, cell, exits);
    return sentences({open.empty() ? "" : tr("Open: {0}.", words_for(cell, open)),
                      neighbours_of(cell, came_from)});
}

std::string Narrator::neighbours_of(Cell cell, std::optional<Cell> came_from) const {
    std::vector<std::string> said;
    for (const auto& [exit, piece] : pieces_beside(maze_, run_, cell)) {
        // An open door that has just been passed is no news.
        const bool is_passed = exit.to == came_from && piece.kind == PieceKind::door;
        if (piece.kind == PieceKind::snake || is_passed) continue;
        const std::string slope =
            is_blocked(maze_, run_.puzzle(), cell, exit) ? tr("too steep") : tr("slope, one way");
        said.push_back(
            as_sentence(tr("{0}: {1}", capitalised(word_for(cell, exit.direction)),
                           piece.kind == PieceKind::slope ? slope : describe_piece(piece))));
    }
    return sentences(said);
}

std::string Narrator::describe_events(const Outcome& outcome) const {
    std::vector<std::string> said;
    said.reserve(outcome.events.size());
    for (const PieceEvent& event : outcome.events) said.push_back(describe_event(event.piece));
    return sentences(said);
}

std::string Narrator::pieces_from(Cell cell) const {
    constexpr std::size_t most_told = 8;
    std::multimap<std::pair<bool, double>, std::pair<Cell, Piece>> by_distance;
    for (const auto& [there, placed] : maze_.pieces) {
        const auto piece = piece_in_sight(there);
        if (!piece || piece->kind == PieceKind::minotaur) continue;
        const std::pair distance{maze_.grid.floor_of(there) != maze_.grid.floor_of(cell),
                                 length_of(maze_.grid.displacement(cell, there))};
        by_distance.insert({distance, {there, *piece}});
    }

    std::vector said{minotaur()};
    bool has_told_ice = false;  // only the nearest, of what may be a whole sheet
    for (const auto& [distance, found] : by_distance) {
        if (said.size() > most_told) break;
        if (found.second.kind == PieceKind::ice && std::exchange(has_told_ice, true)) continue;
        said.push_back(
            as_sentence(tr("{0}: {1}", capitalised(describe_piece_in(found.first, found.second)),
                           offset(cell, found.first))));
    }
    const std::string all = sentences(said);
    return all.empty() ? tr("No pieces in sight.") : all;
}

std::string Narrator::minotaur() const {
    const Cell cell = run_.puzzle().minotaur;
    if (cell == PuzzleState::nowhere ||
        maze_.grid.floor_of(cell) != maze_.grid.floor_of(walker().cell()))
        return {};
    return tr("Minotaur: {0}.", offset(walker().cell(), cell));
}

std::string Narrator::hisses() const {
    Links ways;
    for (const auto& [exit, piece] : pieces_beside(maze_, run_, walker().cell())) {
        if (piece.kind == PieceKind::snake) ways.push_back(exit);
    }
    if (ways.empty() || run_.over() || verbosity_ == Verbosity::sounds_only) return {};
    return tr("Snake: {0}!", words_for(walker().cell(), ways));
}

std::string Narrator::name() const {
    if (!maze_.is_for_two()) return {};
    return end_ == End::start ? tr("First walker.") : tr("Second walker.");
}

std::span<const Turn> Narrator::hinted(std::span<const Turn> turns) const {
    // Ahead and back are told from where the walker stands, and would mislead after a turn.
    int stretches = words_ == DirectionWords::relative ? 1 : 3;
    std::size_t count = std::min<std::size_t>(turns.size(), 1);
    for (; count < turns.size() && turns[count].walker == turns.front().walker &&
           !turns[count - 1].has_jumped();
         ++count) {
        // It ends where the way turns round, at a key or a ball.
        if (turns[count].links.front().edge == turns[count - 1].links.back().edge) break;
        if (turns[count].links.front().direction != turns[count - 1].links.front().direction &&
            --stretches == 0)
            break;
    }
    return turns.first(count);
}

std::string Narrator::hint(std::span<const Turn> turns) const {
    if (turns.empty()) return hint(std::span<const Cell>{});

    const Narrator mover{maze_, run_, turns.front().walker, verbosity_, words_, view_heading_};
    std::vector<std::string> stretches;
    Cell from = mover.walker().cell();
    for (auto rest = hinted(turns); !rest.empty();) {
        const Direction way = rest.front().links.front().direction;
        std::size_t moves = 1;
        while (moves < rest.size() && rest[moves].links.front().direction == way) ++moves;
        stretches.push_back(mover.stretch(moves, from, way, mover.facing()));
        from = rest[moves - 1].cell();
        rest = rest.subspan(moves);
    }
    return sentences({mover.name(), tr("Hint: {0}.", clauses(stretches))});
}

}  // namespace smartmaze
