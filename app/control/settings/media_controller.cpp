#include "app/control/settings/media_controller.hpp"

#include "app/pictures/picture_decoder.hpp"
#include "app/storage/files.hpp"
#include "app/storage/maze_import.hpp"
#include "view/sound/music.hpp"

namespace smartmaze {

void MediaController::load() {
    const Settings& settings = state_.settings();
    if (!settings.picture_file.empty()) say(use_picture(settings.picture_file));
    if (settings.get<Music>(Setting::music) != Music::own || !media_.music_file.empty()) return;

    say(settings.music_file.empty() ? tr("Choose a music file first.")
                                    : use_music(settings.music_file));
}

void MediaController::choose_picture() {
    const auto path = prompts_.ask_file_to_open({tr("Pictures"), picture_extensions()});
    if (!path) return;
    if (const std::string error = use_picture(*path); !error.empty()) return prompts_.alert(error);

    say(tr("Picture: {0}.", file_name_of(state_.settings().picture_file)));
}

void MediaController::remove_picture() {
    settings_.set_text(&Settings::picture_file, "");
    media_.picture.reset();
    say(tr("No picture."));
}

void MediaController::choose_music() {
    const auto path = prompts_.ask_file_to_open({tr("Music"), {".mp3", ".wav", ".flac"}});
    if (!path) return;
    if (const std::string error = use_music(*path); !error.empty()) return prompts_.alert(error);

    settings_.set(Setting::music, static_cast<int>(Music::own));
    settings_.set(Setting::muted, 0);
    say(tr("Music: {0}.", file_name_of(*path)));
}

void MediaController::toggle_mute() {
    say(settings_.toggle(Setting::muted) ? tr("Music muted.") : tr("Music no longer muted."));
}

std::string MediaController::use_picture(const std::string& path) {
    if (media_.picture && path == state_.settings().picture_file) return {};

    auto photo = tasks_.run(tr("Opening…"),
                            [&](Progress& progress) { return read_photo_file(path, progress); });
    if (!photo) return tr("Cancelled.");
    if (!*photo) return explain_not_opened(file_name_of(path), photo->error());

    media_.picture = std::make_shared<const DecodedPicture>(*std::move(*photo));
    settings_.set_text(&Settings::picture_file, path);
    return {};
}

std::string MediaController::use_music(const std::string& path) {
    if (!is_music(to_path(path))) {
        std::error_code code;
        const bool exists = std::filesystem::exists(to_path(path), code);
        return explain_not_opened(file_name_of(path),
                                  {exists ? ErrorCode::bad_music : ErrorCode::file_missing});
    }
    media_.music_file = path;
    settings_.set_text(&Settings::music_file, path);
    return {};
}

}  // namespace smartmaze
