#include "model/formats/json/settings_file.hpp"
#include "model/settings/colour.hpp"
#include "model/text_utils.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

void expect_kept(const Settings& kept) {
    for (const ActionSpec& spec : all_actions()) {
        for (const Key& key : kept.keymap.keys(spec.id)) {
            expect(!kept.keymap.conflict(spec.id, key), "no key has two meanings");
        }
    }
    const auto copy = read_settings(write_settings(kept));
    expect(copy && *copy == kept, "settings read back the same");
}

void check_settings(std::string_view bytes) {
    const auto read = read_settings(bytes);
    if (!read) return;

    for (const SettingSpec& spec : all_settings()) {
        expect(!spec.check(read->get(spec.id)), "a setting is in its range");
    }
    expect_kept(*read);
}

/// What the key editor does. Each pair of bytes gives an action the first key of another.
void check_key_changes(std::string_view bytes) {
    const auto action = [&](std::size_t at) -> const ActionSpec& {
        return all_actions()[static_cast<unsigned char>(bytes[at]) % all_actions().size()];
    };
    Settings edited;
    for (std::size_t at = 0; at + 1 < std::min<std::size_t>(bytes.size(), 40); at += 2) {
        const Key key{action(at + 1).keys[0]};
        key.empty() ? edited.keymap.clear(action(at).id) : edited.keymap.add(action(at).id, key);
    }
    expect_kept(edited);
}

void check_typed(std::string_view bytes) {
    if (const auto colour = parse_colour(bytes)) {
        const auto copy = parse_colour(to_hex(*colour));
        expect(copy && *copy == *colour, "a colour reads back the same");
    }
    if (const auto seed = parse_seed(bytes)) {
        expect(normalize_input(bytes).ends_with(std::to_string(*seed)),
               "a seed is the digits typed");
    }
    if (const auto name = parse_name(bytes)) {
        const auto copy = parse_name(*name);
        expect(copy && *copy == *name, "a name reads back the same");
        expect(name->find_first_of("\r\n") == std::string::npos, "a name is one line");
    }
}

Settings all_changed() {
    Settings changed;
    for (const SettingSpec& spec : all_settings()) {
        changed.set(spec.id, spec.initial == spec.most ? spec.least : spec.most);
    }
    changed.keymap.add(Action::up, "G");
    changed.keymap.add(Action::first_switch, "W");
    changed.keymap.add(Action::save, "Ctrl+Alt+Shift+F12");
    changed.remember_file("迷宫.smaze");
    changed.remember_file("C:\\mazes\\one.smaze");
    changed.music_file = "tune.mp3";
    changed.picture_file = "photo.jpg";
    changed.player_name = "Ann";
    changed.server = "localhost";
    changed.gallery_tokens.emplace("ABC-DEF", "TOKEN");
    return changed;
}

}  // namespace

Target settings() {
    Target target{{{check_settings, {write_settings({}), write_settings(all_changed())}},
                   {check_key_changes, {"\1\2\3\4"}},
                   {check_typed,
                    {"#abc", "＃Ａ０Ｂ１Ｃ２", "rgb(1, 20%, 255)", "Light Blue", "红色", " １２３ ",
                     "18446744073709551615"}}},
                  {"theme", "rgb(", "%", "色", "　"}};
    for (const SettingSpec& spec : all_settings()) {
        target.words.emplace_back(spec.key);
        target.learn(spec.choices);
    }
    for (const ActionSpec& spec : all_actions()) {
        target.words.emplace_back(spec.name);
        if (!spec.keys[0].empty()) target.words.emplace_back(spec.keys[0]);
    }
    return target;
}

}  // namespace smartmaze::fuzz
