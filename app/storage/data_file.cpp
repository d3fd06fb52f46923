#include "app/storage/data_file.hpp"

#include <algorithm>
#include <array>

#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

std::string explain(const LoadError& load_error) {
    const auto& [file, error, moved_to] = load_error;
    return sentences(
        {explain_not_opened(file, error), tr("The game goes on without it."),
         moved_to.empty() ? tr("It is left as it is.") : tr("It is kept as {0}.", moved_to)});
}

LoadError set_aside_if_damaged(const std::string& path, const Error& error) {
    using enum ErrorCode;
    constexpr std::array not_damage{newer_version, not_allowed, is_folder, system_error,
                                    file_too_large};
    if (std::ranges::count(not_damage, error.code) > 0) return {path, error};

    std::error_code code;
    std::string aside = path + ".damaged";
    for (int n = 2; std::filesystem::exists(to_path(aside), code); ++n)
        aside = path + ".damaged-" + std::to_string(n);
    std::filesystem::rename(to_path(path), to_path(aside), code);
    return {path, error, code ? "" : aside};
}

std::optional<Error> DataFile::save(std::string_view text) const {
    if (load_error_ && load_error_->moved_to.empty()) return load_error_->error;

    make_folder_for(path_);
    return write_file(path_, text);
}

}  // namespace smartmaze
