#include "app/control/document/document_controller.hpp"

#include "view/text/translate.hpp"

namespace smartmaze {
namespace {

void go_to(ControlContext& context, std::size_t position, const std::string& news) {
    context.state.history.go_to(context.state.document, position);
    context.state.pen_down = false;
    context.maze_changed();
    context.say(news);
}

}  // namespace

void undo_change(ControlContext& context) {
    const History& history = context.state.history;
    if (history.position() == 0) return context.say(tr("Nothing to undo."));
    go_to(context, history.position() - 1,
          tr("Undone: {0}.", describe(history.label(history.position() - 1))));
}

void redo_change(ControlContext& context) {
    const History& history = context.state.history;
    if (history.position() == history.size()) return context.say(tr("Nothing to redo."));
    go_to(context, history.position() + 1,
          tr("Redone: {0}.", describe(history.label(history.position()))));
}

void choose_from_history(ControlContext& context) {
    if (const auto position = context.presenter.ask_history_position()) {
        go_to(context, *position,
              tr("At change {0} of {1}.", *position, context.state.history.size()));
    }
}

}  // namespace smartmaze
