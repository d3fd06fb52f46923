#include "view/text/piece_text.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

std::string marks_in(std::uint8_t bits) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < mark_names.size(); ++i) {
        const auto mark = static_cast<Mark>(i);
        if ((bits & PuzzleState::bit_of(mark)) != 0) names.push_back(name_of(mark));
    }
    return listed(names);
}

}  // namespace

std::string name_of(Mark mark) {
    switch (mark) {
    case Mark::sun: return tr("sun");
    case Mark::moon: return tr("moon");
    case Mark::heart: return tr("heart");
    case Mark::leaf: return tr("leaf");
    }
    return {};
}

Label label_of(PieceKind kind) {
    using enum PieceKind;
    switch (kind) {
    case key: return {tr_in("piece", "key"), tr("A key opens every door with its mark.")};
    case door: return {tr_in("piece", "door"), tr("A door opens only for the key with its mark.")};
    case ice: return {tr_in("piece", "ice"), tr("On ice you slide until something stops you.")};
    case slope:
        return {tr_in("piece", "slope"), tr("A slope takes you down, and you cannot climb back.")};
    case lever:
        return {tr_in("piece", "lever"),
                tr("Step on a lever to swap its gates: shut ones open, and open ones shut.")};
    case gate:
        return {tr_in("piece", "gate"),
                tr("A gate is worked by the lever or the plate with its mark.")};
    case portal:
        return {tr_in("piece", "portal"), tr("Step into a portal to come out of its twin.")};
    case minotaur:
        return {tr_in("piece", "minotaur"),
                tr("The minotaur takes two steps when you take one, always towards you: sideways "
                   "if he can, or else up or down. Lure him behind a wall.")};
    case plate:
        return {tr_in("piece", "plate"),
                tr("While one of you stands on a plate, its gate is open for the other.")};
    case snake:
        return {tr_in("piece", "snake"),
                tr("A snake cannot be seen. It hisses from its side when you are next to it.")};
    }
    return {};
}

std::string name_of(Piece piece) {
    const std::string kind = label_of(piece.kind).name;
    // Translators: a mark and a kind of piece, as in "sun key".
    return has_mark(piece.kind) ? tr_in("mark and piece", "{0} {1}", name_of(piece.mark), kind)
                                : kind;
}

std::string describe_piece(Piece piece) {
    std::string name = name_of(piece);
    if (piece.kind == PieceKind::door && !piece.is_on) return tr("{0}, locked", name);
    if (piece.kind == PieceKind::gate)
        return piece.is_on ? tr("{0}, open", name) : tr("{0}, shut", name);
    return name;
}

std::string describe_event(Piece piece) {
    switch (piece.kind) {
    case PieceKind::key: return tr("You have the {0}!", name_of(piece));
    case PieceKind::door: return tr("In the {0}.", name_of(piece));
    case PieceKind::lever: return tr("The {0} gates swap.", name_of(piece.mark));
    case PieceKind::portal: return tr("Through the {0}!", name_of(piece));
    case PieceKind::plate: return tr("On the {0}. Its gates swap.", name_of(piece));
    default: return {};
    }
}

std::string describe_block(Piece piece) {
    if (piece.kind == PieceKind::slope) return tr("Too steep to climb.");
    if (piece.kind == PieceKind::gate) return tr("The {0} is shut.", name_of(piece));
    return tr("Locked. Find the {0}.", name_of(Piece{PieceKind::key, piece.mark}));
}

std::string describe_inventory(const PuzzleState& state) {
    return sentences({state.keys != 0 ? tr("Keys: {0}.", marks_in(state.keys)) : "",
                      state.levers != 0 ? tr("Levers down: {0}.", marks_in(state.levers)) : ""});
}

std::string describe_counts(const Pieces& pieces) {
    std::map<PieceKind, std::size_t> counts;
    for (const auto& [cell, piece] : pieces) ++counts[piece.kind];

    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [kind, count] : counts)
        parts.push_back(label_of(kind).name + ' ' + std::to_string(count));
    return listed(parts);
}

}  // namespace smartmaze
