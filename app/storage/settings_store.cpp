#include "app/storage/settings_store.hpp"

#include "app/storage/files.hpp"
#include "model/formats/json/settings_file.hpp"

namespace smartmaze {

SettingsStore::SettingsStore(std::string folder)
    : folder_{std::move(folder)}, file_{from_path(to_path(folder_) / "settings.json")} {}

SettingsStore::Loaded SettingsStore::load() {
    const auto bytes = read_file(file_);
    if (!bytes && bytes.error().fault == Fault::file_missing) return {};

    auto settings = bytes ? read_settings(decode_text(*bytes)) : bytes.error();
    if (settings) return {*std::move(settings)};

    hands_off_ = !bytes || settings.error().fault == Fault::newer_version;
    if (hands_off_) return {.problem = settings.error()};

    std::error_code code;
    std::string aside = file_ + ".damaged";
    for (int n = 2; std::filesystem::exists(to_path(aside), code); ++n) {
        aside = file_ + ".damaged-" + std::to_string(n);
    }
    std::filesystem::rename(to_path(file_), to_path(aside), code);
    hands_off_ = static_cast<bool>(code);
    return {.problem = settings.error(), .kept_aside = hands_off_ ? "" : aside};
}

Failure SettingsStore::save(const Settings& settings) {
    if (hands_off_) return std::nullopt;
    std::error_code reported_by_the_write;
    std::filesystem::create_directories(to_path(folder_), reported_by_the_write);
    return write_file(file_, write_settings(settings));
}

}  // namespace smartmaze
