#include "app/control/play/teleport_controller.hpp"

#include "model/play/walker_queries.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {

void TeleportController::to_last_junction() {
    const auto cells = cells_with_untried_exits(state_.maze(), state_.walker(), 1);
    if (cells.empty()) return say(tr("No untried exits elsewhere."));
    play_.teleport(cells.front());
}

void TeleportController::choose_place() {
    if (!state_.run().puzzle_allows(state_.maze(), Teleport{}, state_.end()))
        return play_.teleport(state_.focus());  // which says why not

    constexpr std::size_t most_listed = 200;
    const Walker& walker = state_.walker();

    std::vector<NamedPlace> places;
    const auto offer = [&](const std::string& name, Cell cell) {
        places.push_back(
            {sentences({name, narrator().position(cell)}), state_.maze().grid.point(cell)});
    };
    for (const auto& [name, cell] : state_.run().bookmarks()) {
        if (walker.has_visited(cell)) offer(tr("Bookmark: {0}.", name), cell);
    }
    for (const Cell cell : cells_with_untried_exits(state_.maze(), walker, most_listed))
        offer(narrator().untried(cell), cell);
    offer(state_.end() == End::start ? tr("Start.") : tr("Goal."), walker.origin());

    const auto point = dialogs_.ask_place(places, state_.maze().grid.point(walker.cell()));
    if (!point) return;
    const auto cell = state_.maze().cell_at(*point);
    if (!cell) return say_error(cell.error());
    feedback_.focus_maze();
    play_.teleport(*cell);
}

void TeleportController::add_bookmark() {
    auto bookmarks = state_.run().bookmarks();
    const Cell here = state_.walker().cell();
    const auto old = std::ranges::find(bookmarks, here, &Bookmark::cell);
    const auto text = prompts_.ask_text(
        {tr("Bookmark name"), tr("A name for this cell. Leave it empty to remove the bookmark.")},
        old == bookmarks.end() ? tr("Mark {0}", bookmarks.size() + 1) : old->name);
    if (!text) return;
    const auto name = parse_name(*text);
    if (!name) return say_error(name.error());

    std::erase_if(bookmarks, [&](const Bookmark& bookmark) { return bookmark.cell == here; });
    if (!is_blank(*name)) bookmarks.push_back({*name, here});
    documents_.set_bookmarks(std::move(bookmarks));
    say(is_blank(*name) ? tr("No bookmark here.") : tr("Bookmark: {0}.", *name));
}

}  // namespace smartmaze
