#pragma once

#include "app/storage/files.hpp"

namespace smartmaze {

/// Why a file in the data folder could not be loaded, and where it is now.
struct LoadError {
    enum class Loss { file, maze, whole_autosave, part_of_a_run };

    std::string file;
    Error error;
    std::string moved_to{};  ///< Where it was moved to, if it was damaged.
    Loss loss = Loss::file;
};

/// What to tell the player.
std::string explain(const LoadError& load_error);

/// False for a file that is from a newer version, or that cannot be read just now.
bool is_damage(const Error& error);

/// Moves a damaged file into the folder, under a free name that ends in ".damaged". Any other is
/// left as it is.
LoadError set_aside_if_damaged(const std::string& path, const Error& error,
                               const std::string& folder);

/// One JSON file in the player's data folder, such as the settings or the records.
class DataFile {
public:
    DataFile(const std::string& folder, std::string_view name)
        : folder_{folder}, path_{joined(folder, name)} {}

    /// Returns `otherwise` if the file is missing or unreadable. While an unreadable file is still
    /// in place, save() fails rather than overwrite it.
    template <class T>
    T load(Result<T> (*parse)(std::string_view), T otherwise = {}) {
        load_error_.reset();
        const auto bytes = read_file(path_);
        auto value = bytes ? parse(decode_text(*bytes)) : Result<T>{bytes.error()};
        if (value) return *std::move(value);

        if (value.error().code != ErrorCode::file_missing)
            load_error_ = set_aside_if_damaged(path_, value.error(), folder_);
        return otherwise;
    }

    std::optional<Error> save(std::string_view text) const;

    const std::string& path() const { return path_; }

    /// The error of the latest load(), if it failed.
    const std::optional<LoadError>& load_error() const { return load_error_; }

private:
    std::string folder_;
    std::string path_;
    std::optional<LoadError> load_error_;
};

}  // namespace smartmaze
