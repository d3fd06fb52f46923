#pragma once

#include "model/state/game_state.hpp"
#include "view/text/labels.hpp"

namespace smartmaze {

Label label_of(Solver solver);

/// What is being watched; not a sentence.
std::string name_of_subject(const LabState& lab);

/// The latest step, with the news first.
std::string describe_step(const GameState& state);

/// A cell's part in the algorithm, for the review cursor.
std::string describe_cell_in_lab(const GameState& state, Cell cell);

/// What the marks on the map mean.
std::string legend_of(const LabState& lab);

std::string describe_result(const SolverResult& result);

std::string pieces_ignored_text();

/// What the mouse did.
std::string describe_tally(const MouseTally& tally);
/// What went wrong with a program, and what to try. It is empty if nothing did.
std::string describe_faults(const ProgramResult& result);
/// For a maze whose start is not where mms has it.
std::string warning_of_start(const Maze& maze);

}  // namespace smartmaze
