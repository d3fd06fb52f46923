#include "app/storage/data_file.hpp"

#include <algorithm>
#include <array>

namespace smartmaze {

Trouble trouble_with(const std::string& path, const Error& problem) {
    using enum Fault;
    constexpr std::array not_damage{newer_version, not_allowed, is_folder, system_error,
                                    file_too_large};
    if (std::ranges::count(not_damage, problem.fault) > 0) return {path, problem};

    std::error_code code;
    std::string aside = path + ".damaged";
    for (int n = 2; std::filesystem::exists(to_path(aside), code); ++n) {
        aside = path + ".damaged-" + std::to_string(n);
    }
    std::filesystem::rename(to_path(path), to_path(aside), code);
    return {path, problem, code ? "" : aside};
}

Failure DataFile::save(std::string_view text) const {
    if (trouble_ && trouble_->kept_aside.empty()) return trouble_->problem;

    make_folder_for(path_);
    return write_file(path_, text);
}

}  // namespace smartmaze
