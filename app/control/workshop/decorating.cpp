#include "app/control/workshop/decorating.hpp"

#include "app/storage/files.hpp"
#include "app/storage/pictures.hpp"
#include "view/narration/errors.hpp"
#include "view/narration/translate.hpp"
#include "view/sound/music_file.hpp"

namespace smartmaze {

void Decorating::load() {
    const Settings& settings = state_.settings;
    if (!settings.picture_file.empty()) desk_.say(use_picture(settings.picture_file));
    if (settings.get<Music>(Setting::music) != Music::own || !state_.music_file.empty()) return;

    desk_.say(settings.music_file.empty() ? tr("Choose a music file first.")
                                          : use_music(settings.music_file));
}

void Decorating::choose_picture() {
    const auto path = desk_.presenter.ask_file_to_open(FileKind::picture);
    if (!path) return;
    if (const std::string refusal = use_picture(*path); !refusal.empty())
        return desk_.presenter.alert(refusal);

    desk_.say(tr("Picture: {0}.", file_name_of(state_.settings.picture_file)));
}

void Decorating::remove_picture() {
    state_.settings.picture_file.clear();
    state_.picture.reset();
    desk_.say(tr("No picture."));
}

void Decorating::choose_music() {
    const auto path = desk_.presenter.ask_file_to_open(FileKind::music);
    if (!path) return;
    if (const std::string refusal = use_music(*path); !refusal.empty())
        return desk_.presenter.alert(refusal);

    state_.settings.set(Setting::music, static_cast<int>(Music::own));
    state_.settings.set(Setting::muted, 0);
    desk_.say(tr("Music: {0}.", file_name_of(*path)));
}

void Decorating::toggle_mute() {
    const bool muted = !state_.settings.get<bool>(Setting::muted);
    state_.settings.set(Setting::muted, muted ? 1 : 0);
    desk_.say(muted ? tr("Music muted.") : tr("Music no longer muted."));
}

std::string Decorating::use_picture(const std::string& path) {
    if (state_.picture && path == state_.settings.picture_file) return {};

    auto photo = desk_.work(tr("Opening…"),
                            [&](Progress& progress) { return read_photo_file(path, progress); });
    if (!photo) return tr("Cancelled.");
    if (!*photo) return explain_not_opened(file_name_of(path), photo->error());

    state_.picture = std::make_shared<const Raster>(*std::move(*photo));
    state_.settings.picture_file = path;
    return {};
}

std::string Decorating::use_music(const std::string& path) {
    if (!is_music(to_path(path))) {
        std::error_code code;
        const bool exists = std::filesystem::exists(to_path(path), code);
        return explain_not_opened(file_name_of(path),
                                  {exists ? Fault::bad_music : Fault::file_missing});
    }
    state_.music_file = state_.settings.music_file = path;
    return {};
}

}  // namespace smartmaze
