#pragma once

#include "app/control/desk.hpp"

/// Goes back and forth in the history of changes.
namespace smartmaze {

void undo_change(Desk& desk);
void redo_change(Desk& desk);
void choose_from_history(Desk& desk);

}  // namespace smartmaze
