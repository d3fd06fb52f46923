#include "view/narration/status_line.hpp"

#include "view/narration/labels.hpp"
#include "view/narration/reports.hpp"
#include "view/narration/translate.hpp"

namespace smartmaze {
namespace {

std::string drawing_status(const State& state) {
    return state.status ? describe_status(*state.status) : tr("Checking the maze…");
}

std::string mode_name(const State& state) {
    if (state.drawing()) return tr("Drawing");
    if (state.run().finished()) return tr("Finished");
    if (state.cursor) return tr("Reviewing");
    return state.paused ? tr("Paused") : tr("Playing");
}

}  // namespace

std::string shown_status(const State& state) {
    const std::string gap = "      ";
    std::string line = mode_name(state);
    if (state.drawing()) return line + gap + pen_status(state) + gap + drawing_status(state);

    if (state.settings.get<bool>(Setting::show_timer)) {
        line += gap + tr("Time {0}", clock_text(state.run().elapsed));
    }
    line += gap + tr("Steps {0}", state.run().steps());
    if (const auto stride = state.settings.get<std::size_t>(Setting::stride); stride != 0) {
        line += gap + choices_of(Setting::stride)[stride];
    }
    return line;
}

std::string spoken_status(const State& state) {
    if (state.drawing()) return sentences({drawing_status(state), pen_status(state)});

    const bool with_time = state.settings.get<bool>(Setting::show_timer);
    if (state.score) return describe_result(*state.score, with_time);
    return sentences({state.paused ? tr("Paused.") : "",
                      tr_count("{0} step.", "{0} steps.", state.run().steps()),
                      with_time ? tr("Time: {0}.", spoken_time(state.run().elapsed)) : ""});
}

std::string pen_status(const State& state) {
    const std::string tool =
        choices_of(Setting::tool)[state.settings.get<std::size_t>(Setting::tool)];
    return state.pen_down ? tr("Pen down: {0}.", tool) : tr("Pen up: {0}.", tool);
}

std::string contrast_warning(const Palette& palette) {
    std::vector<std::string> names;
    for (const PaletteSlot slot : faint_colours(palette)) {
        names.push_back(label_of(slot.setting).name);
    }
    return names.empty() ? "" : tr("Hard to see, under 3:1 contrast: {0}.", listed(names));
}

}  // namespace smartmaze
