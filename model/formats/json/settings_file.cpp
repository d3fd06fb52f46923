#include "model/formats/json/settings_file.hpp"

#include "model/formats/json/setting_json.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

constexpr json::Format settings_format{"smartmaze-settings", 1, {"published"}};

json::Array to_json(const std::vector<std::string>& texts) {
    json::Array array;
    for (const std::string& text : texts) array.emplace_back(text);
    return array;
}

void read_values(const json::Field& values, Settings& settings) {
    // Version 0.1.0 has this flag in place of "sound_output".
    if (const auto mono = values.find("mono"); mono && mono->flag())
        settings.set(Setting::sound_output, static_cast<int>(SoundOutput::mono));

    for (const SettingSpec& spec : all_settings()) {
        if (const auto value = values.find(spec.key))
            settings.set(spec.id, json::setting_from(spec, *value));
    }
}

void read_published(const json::Field& list, Settings& settings) {
    for (std::size_t i = 0; i < list.size(); ++i) {
        const json::Field maze = list.at(i);
        settings.gallery_tokens.emplace(maze["place"].text(), maze["token"].text());
    }
}

void read_players(const json::Field& file, Settings& settings) {
    const json::Field list = file["players"];
    if (list.size() < 1 || list.size() > limits::players)
        list.fail(error_with(ErrorCode::out_of_range, list.size(), 1, limits::players));

    settings.players.clear();
    for (std::size_t i = 0; i < list.size(); ++i) {
        const json::Field player = list.at(i);
        const json::Field name = player["name"];
        settings.players.push_back({name.accept(parse_name(name.text())),
                                    player["character"].choice<Character>(character_names)});
    }
    settings.player_index =
        static_cast<std::size_t>(file["playing"].integer(1, std::ssize(settings.players)) - 1);
}

json::Object changed_keys(const Keymap& keymap, Device device) {
    json::Object keys;
    for (const ActionSpec& spec : all_actions()) {
        if (!keymap.is_default(spec.id, device))
            keys[spec.name] = to_json(keymap.keys(spec.id, device));
    }
    return keys;
}

void read_keys(const json::Field& actions, Device device, Keymap& keymap) {
    for (const ActionSpec& spec : all_actions()) {
        const auto keys = actions.find(spec.name);
        if (!keys) continue;
        keymap.clear(spec.id, device);
        for (std::size_t i = 0; i < keys->size(); ++i) keymap.add(spec.id, Key{keys->at(i).text()});
    }
}

}  // namespace

std::string write_settings(const Settings& settings) {
    json::Object values;
    for (const SettingSpec& spec : all_settings()) {
        const int value = settings.get(spec.id);
        if (value != spec.initial) values[spec.key] = json::to_json(spec, value);
    }

    json::Object file = settings_format.header();
    file["values"] = std::move(values);
    file["keys"] = changed_keys(settings.keymap, Device::keyboard);
    file["buttons"] = changed_keys(settings.keymap, Device::gamepad);
    file["recent_files"] = to_json(settings.recent_files());
    file["music_file"] = settings.music_file;
    file["picture_file"] = settings.picture_file;
    file["player_name"] = settings.player_name;
    file["server"] = settings.server;
    file["book_title"] = settings.book_title;
    file["book_instruction"] = settings.book_instruction;

    json::Array players;
    for (const auto& [name, character] : settings.players)
        players.push_back(
            json::Object{{"name", name}, {"character", name_of(character, character_names)}});
    file["players"] = std::move(players);
    file["playing"] = settings.player_index + 1;

    json::Array published;
    for (const auto& [place, token] : settings.gallery_tokens)
        published.push_back(json::Object{{"place", place}, {"token", token}});
    file["published"] = std::move(published);
    return json::pretty(file);
}

Result<Settings> read_settings(std::string_view text) {
    return json::read(text, settings_format, [](const json::Field& file) {
        Settings settings;
        if (const auto values = file.find("values")) read_values(*values, settings);
        if (const auto keys = file.find("keys"))
            read_keys(*keys, Device::keyboard, settings.keymap);
        if (const auto buttons = file.find("buttons"))
            read_keys(*buttons, Device::gamepad, settings.keymap);
        if (const auto music = file.find("music_file")) settings.music_file = music->text();
        if (const auto picture = file.find("picture_file")) settings.picture_file = picture->text();
        if (const auto name = file.find("player_name")) settings.player_name = name->text();
        if (const auto server = file.find("server")) settings.server = server->text();
        if (const auto title = file.find("book_title")) settings.book_title = title->text();
        if (const auto words = file.find("book_instruction"))
            settings.book_instruction = words->text();
        if (const auto published = file.find("published")) read_published(*published, settings);
        if (file.find("players")) read_players(file, settings);
        if (const auto recent = file.find("recent_files")) {
            for (std::size_t i = recent->size(); i > 0; --i)
                settings.remember_file(std::string{recent->at(i - 1).text()});
        }
        return settings;
    });
}

}  // namespace smartmaze
