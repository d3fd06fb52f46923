#include "app/control/workshop/undoing.hpp"

#include "view/narration/translate.hpp"

namespace smartmaze {
namespace {

void go_to(Desk& desk, std::size_t position, const std::string& news) {
    desk.state.history.go_to(desk.state.document, position);
    desk.state.pen_down = false;
    desk.maze_changed();
    desk.say(news);
}

}  // namespace

void undo_change(Desk& desk) {
    const History& history = desk.state.history;
    if (history.position() == 0) return desk.say(tr("Nothing to undo."));
    go_to(desk, history.position() - 1,
          tr("Undone: {0}.", describe(history.label(history.position() - 1))));
}

void redo_change(Desk& desk) {
    const History& history = desk.state.history;
    if (history.position() == history.size()) return desk.say(tr("Nothing to redo."));
    go_to(desk, history.position() + 1,
          tr("Redone: {0}.", describe(history.label(history.position()))));
}

void choose_from_history(Desk& desk) {
    if (const auto position = desk.presenter.ask_history_position()) {
        go_to(desk, *position, tr("At change {0} of {1}.", *position, desk.state.history.size()));
    }
}

}  // namespace smartmaze
