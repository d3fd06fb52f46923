#include "app/control/settings/media_controller.hpp"

#include "app/storage/files.hpp"
#include "app/storage/picture_decoder.hpp"
#include "view/sound/music_file.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

void MediaController::load() {
    const Settings& settings = state_.settings;
    if (!settings.picture_file.empty()) context_.say(use_picture(settings.picture_file));
    if (settings.get<Music>(Setting::music) != Music::own || !state_.music_file.empty()) return;

    context_.say(settings.music_file.empty() ? tr("Choose a music file first.")
                                             : use_music(settings.music_file));
}

void MediaController::choose_picture() {
    const auto path = context_.presenter.ask_file_to_open(FileKind::picture);
    if (!path) return;
    if (const std::string error = use_picture(*path); !error.empty())
        return context_.presenter.alert(error);

    context_.say(tr("Picture: {0}.", file_name_of(state_.settings.picture_file)));
}

void MediaController::remove_picture() {
    state_.settings.picture_file.clear();
    state_.picture.reset();
    context_.say(tr("No picture."));
}

void MediaController::choose_music() {
    const auto path = context_.presenter.ask_file_to_open(FileKind::music);
    if (!path) return;
    if (const std::string error = use_music(*path); !error.empty())
        return context_.presenter.alert(error);

    state_.settings.set(Setting::music, static_cast<int>(Music::own));
    state_.settings.set(Setting::muted, 0);
    context_.say(tr("Music: {0}.", file_name_of(*path)));
}

void MediaController::toggle_mute() {
    const bool muted = !state_.settings.get<bool>(Setting::muted);
    state_.settings.set(Setting::muted, muted ? 1 : 0);
    context_.say(muted ? tr("Music muted.") : tr("Music no longer muted."));
}

std::string MediaController::use_picture(const std::string& path) {
    if (state_.picture && path == state_.settings.picture_file) return {};

    auto photo = context_.work(tr("Opening…"),
                               [&](Progress& progress) { return read_photo_file(path, progress); });
    if (!photo) return tr("Cancelled.");
    if (!*photo) return explain_not_opened(file_name_of(path), photo->error());

    state_.picture = std::make_shared<const Raster>(*std::move(*photo));
    state_.settings.picture_file = path;
    return {};
}

std::string MediaController::use_music(const std::string& path) {
    if (!is_music(to_path(path))) {
        std::error_code code;
        const bool exists = std::filesystem::exists(to_path(path), code);
        return explain_not_opened(file_name_of(path),
                                  {exists ? ErrorCode::bad_music : ErrorCode::file_missing});
    }
    state_.music_file = state_.settings.music_file = path;
    return {};
}

}  // namespace smartmaze
