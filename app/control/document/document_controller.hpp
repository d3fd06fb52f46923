#pragma once

#include "app/control/control_context.hpp"

/// Goes back and forth in the history of changes.
namespace smartmaze {

void undo_change(ControlContext& context);
void redo_change(ControlContext& context);
void choose_from_history(ControlContext& context);

}  // namespace smartmaze
