#pragma once

#include <functional>

#include "app/storage/files.hpp"

namespace smartmaze {

/// Why a file of the player's could not be read, and what became of it.
struct LoadError {
    std::string file;
    Error error;
    std::string moved_to{};  ///< Where it was moved to, if it was damaged.
};

/// Moves a damaged file or folder to a free name beside it. One that is from a newer version, or
/// cannot be read just now, is left as it is.
LoadError set_aside_if_damaged(const std::string& path, const Error& error);

/// One of the JSON files in a player's data folder.
class DataFile {
public:
    DataFile(const std::string& folder, std::string_view name) : path_{joined(folder, name)} {}

    /// Gives `otherwise` if there is no file, or if it cannot be used. Unless such a file is kept
    /// aside, save() then fails.
    template <class T>
    T load(Result<T> (*parse)(std::string_view), T otherwise = {}) {
        load_error_.reset();
        const auto bytes = read_file(path_);
        auto value = bytes ? parse(decode_text(*bytes)) : Result<T>{bytes.error()};
        if (value) return *std::move(value);

        if (value.error().code != ErrorCode::file_missing)
            load_error_ = set_aside_if_damaged(path_, value.error());
        return otherwise;
    }

    std::optional<Error> save(std::string_view text) const;

    const std::string& path() const { return path_; }

    /// Of the latest load.
    const std::optional<LoadError>& load_error() const { return load_error_; }

private:
    std::string path_;
    std::optional<LoadError> load_error_;
};

}  // namespace smartmaze
