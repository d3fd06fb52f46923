#pragma once

#include <functional>

#include "app/storage/files.hpp"

namespace smartmaze {

/// Why a file of the player's could not be read, and what became of it.
struct Trouble {
    std::string file;
    Error problem;
    std::string kept_aside{};  ///< Where it was moved to, if it was damaged.
};

/// Moves a damaged file or folder to a free name beside it. One that is from a newer version, or
/// cannot be read just now, is left as it is.
Trouble trouble_with(const std::string& path, const Error& problem);

/// One of the JSON files in a player's data folder.
class DataFile {
public:
    DataFile(const std::string& folder, std::string_view name) : path_{joined(folder, name)} {}

    /// Gives `otherwise` if there is no file, or if it cannot be used. Unless such a file is kept
    /// aside, save() then fails.
    template <class T>
    T load(Result<T> (*parse)(std::string_view), T otherwise = {}) {
        trouble_.reset();
        const auto bytes = read_file(path_);
        auto value = bytes ? parse(decode_text(*bytes)) : Result<T>{bytes.error()};
        if (value) return *std::move(value);

        if (value.error().fault != Fault::file_missing)
            trouble_ = trouble_with(path_, value.error());
        return otherwise;
    }

    Failure save(std::string_view text) const;

    const std::string& path() const { return path_; }

    /// Of the latest load.
    const std::optional<Trouble>& trouble() const { return trouble_; }

private:
    std::string path_;
    std::optional<Trouble> trouble_;
};

}  // namespace smartmaze
