#include "model/settings/settings.hpp"

namespace smartmaze {

Settings::Settings() {
    for (const SettingSpec& spec : all_settings()) values_.push_back(spec.initial);
}

Failure Settings::set(Setting setting, std::int64_t value) {
    if (auto failure = spec_of(setting).check(value)) return failure;
    values_[static_cast<std::size_t>(setting)] = static_cast<int>(value);
    return std::nullopt;
}

void Settings::remember_file(std::string path) {
    constexpr std::size_t most = 9;  // each has a digit for its menu key
    forget_file(path);
    recent_files_.insert(recent_files_.begin(), std::move(path));
    if (recent_files_.size() > most) recent_files_.pop_back();
}

void Settings::forget_file(const std::string& path) {
    std::erase(recent_files_, path);
}

}  // namespace smartmaze
