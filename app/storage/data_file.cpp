#include "app/storage/data_file.hpp"

#include <algorithm>
#include <array>

#include "view/text/error_messages.hpp"
#include "view/text/translate.hpp"

namespace smartmaze {

namespace {

std::string describe_loss(LoadError::Loss loss) {
    using enum LoadError::Loss;
    switch (loss) {
    case maze: return tr("One of your mazes could not be brought back.");
    case whole_autosave:
        return tr("The mazes that were open with it come back when it can be read.");
    case part_of_a_run: return tr("Every maze has come back, but a run has lost its later moves.");
    default: return tr("The game goes on without it.");
    }
}

}  // namespace

std::string explain(const LoadError& load_error) {
    const auto& [file, error, moved_to, loss] = load_error;

    const std::string fate =
        moved_to.empty() ? tr("It is left as it is.") : tr("It is kept as {0}.", moved_to);
    return sentences({explain_not_opened(file, error), describe_loss(loss),
                      error.code == ErrorCode::file_missing ? "" : fate});
}

bool is_damage(const Error& error) {
    using enum ErrorCode;
    constexpr std::array others{newer_version, not_allowed, is_folder, system_error,
                                file_too_large};
    return std::ranges::count(others, error.code) == 0;
}

LoadError set_aside_if_damaged(const std::string& path, const Error& error,
                               const std::string& folder) {
    if (!is_damage(error)) return {path, error};

    const std::string stem = joined(folder, file_name_of(path));
    std::error_code code;
    std::string aside = stem + ".damaged";
    for (int n = 2; std::filesystem::exists(to_path(aside), code); ++n)
        aside = stem + ".damaged-" + std::to_string(n);
    std::filesystem::rename(to_path(path), to_path(aside), code);
    return {path, error, code ? "" : aside};
}

std::optional<Error> DataFile::save(std::string_view text) const {
    if (load_error_ && load_error_->moved_to.empty()) return load_error_->error;

    make_folder_for(path_);
    return write_file(path_, text);
}

}  // namespace smartmaze
