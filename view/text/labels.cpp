#include "view/text/labels.hpp"

#include "view/text/grid_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::string name_of_key(const Key& key) {
    if (key.starts_with(second_gamepad_prefix))
        return tr("second gamepad {0}", name_of_key(key.substr(second_gamepad_prefix.size())));
    if (device_of(key) == Device::gamepad)
        return tr("gamepad {0}", name_of_key(key.substr(gamepad_prefix.size())));

    // The last character may be the key "+" itself.
    const auto plus = key.size() < 2 ? Key::npos : key.rfind('+', key.size() - 2);
    const std::string modifiers = key.substr(0, plus + 1);
    const std::string bare = key.substr(plus + 1);

    if (bare == "Up") return modifiers + tr_in("key", "Up");
    if (bare == "Right") return modifiers + tr_in("key", "Right");
    if (bare == "Down") return modifiers + tr_in("key", "Down");
    if (bare == "Left") return modifiers + tr_in("key", "Left");
    if (bare == "Space") return modifiers + tr_in("key", "Space");
    if (bare == "Enter") return modifiers + tr_in("key", "Enter");
    // Speech passes over punctuation.
    if (bare == "[") return modifiers + tr_in("key", "Left bracket");
    if (bare == "]") return modifiers + tr_in("key", "Right bracket");
    if (bare == ";") return modifiers + tr_in("key", "Semicolon");
    if (bare == "'") return modifiers + tr_in("key", "Apostrophe");
    if (bare == "/") return modifiers + tr_in("key", "Slash");
    return key;
}

std::string key_for(Action action, const Keymap& keymap) {
    const auto& keys = keymap.keys(action);
    return keys.empty() ? tr("“{0}”", label_of(action).name) : name_of_key(keys.front());
}

std::string keys_for(Action action, const Keymap& keymap) {
    std::vector<std::string> names;
    for (const Key& key : keymap.keys(action)) names.push_back(name_of_key(key));
    return names.empty() ? tr("no key") : listed(names);
}

std::string format_name(Format format) {
    switch (format) {
    case Format::smaze: return tr("SmartMaze save");
    case Format::svg: return tr("SVG drawing");
    case Format::png: return tr("PNG picture");
    case Format::pdf: return tr("PDF document");
    case Format::brf: return tr("Braille embosser (.brf)");
    case Format::stl: return tr("3D printer (.stl)");
    case Format::posts: return tr("Text with posts (+---+)");
    case Format::blocks: return tr("Text with blocks (#)");
    case Format::maz: return tr("Micromouse binary (.maz)");
    case Format::num: return tr("Micromouse simulator (.num)");
    case Format::moving_ai:
    case Format::underscores:
    case Format::pyamaze: break;  // they are only read
    }
    return {};
}

std::string describe(const History::Label& label) {
    const std::string where = coordinates_of(label.grid, label.where);
    const std::string size = describe_size(label.grid);
    switch (label.kind) {
    case EditKind::carve: return tr("Carving from {0}", where);
    case EditKind::wall: return tr("Walls from {0}", where);
    case EditKind::erase: return tr("Erasing from {0}", where);
    case EditKind::cut: return tr("Cutting from {0}", where);
    case EditKind::move_start: return tr("Start at {0}", where);
    case EditKind::move_goal: return tr("Goal at {0}", where);
    case EditKind::piece: return tr("Piece at {0}", where);
    case EditKind::restart: return tr("Restart");
    case EditKind::new_maze: return tr("New maze, {0}", size);
    case EditKind::open: return tr("Opened maze, {0}", size);
    case EditKind::blank_sheet: return tr("Blank sheet, {0}", size);
    case EditKind::fill_in: return tr("Filling in");
    case EditKind::resize: return tr("Resizing to {0}", size);
    case EditKind::clear_outline: return tr("Clearing the outline");
    case EditKind::outline: return tr("New outline, {0}", size);
    }
    return {};
}

std::string both_names_of(Algorithm algorithm) {
    if (algorithm == Algorithm::simple) return tr("Simple (random walls)");
    if (algorithm == Algorithm::advanced) return tr("Advanced (depth-first)");
    return algorithm == Algorithm::division ? tr("Division (recursive division)")
                                            : label_of(algorithm).name;
}

Label label_of(Algorithm algorithm) {
    using enum Algorithm;
    switch (algorithm) {
    case simple: return {tr("Simple"), tr("Open and forgiving, with many ways through.")};
    case advanced: return {tr("Advanced"), tr("Long winding corridors, and only one way.")};
    case hunt_and_kill: return {tr("Hunt and kill"), tr("Long corridors, but a more direct way.")};
    case prim: return {tr("Prim"), tr("Many turnings, most of which end at once.")};
    case kruskal: return {tr("Kruskal"), tr("Short dead ends, spread evenly all over.")};
    case wilson: return {tr("Wilson"), tr("No pattern at all to give the way away.")};
    case aldous_broder: return {tr("Aldous-Broder"), tr("Feels like Wilson, but is slow to make.")};
    case growing_tree: return {tr("Growing tree"), tr("Short corridors that fork often.")};
    case division: return {tr("Division"), tr("Rooms within rooms: look for each door.")};
    case eller: return {tr("Eller"), tr("Even and brisk, with a slight sideways grain.")};
    case sidewinder: return {tr("Sidewinder"), tr("An open top row; going up is always easy.")};
    case binary_tree: return {tr("Binary tree"), tr("Everything slants one way. The easiest.")};
    }
    return {};
}

}  // namespace smartmaze
