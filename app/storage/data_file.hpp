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

/// Moves a damaged file or folder to a free name beside it. Empty if that failed.
std::string keep_aside(const std::string& path);

/// One of the JSON files in a player's data folder.
class DataFile {
public:
    DataFile(const std::string& folder, std::string_view name) : path_{joined(folder, name)} {}

    /// Gives the defaults if there is no file, or if it cannot be used. A damaged file is kept
    /// aside. One that cannot be read, or is from a newer version, is left as it is, and save()
    /// then fails.
    template <class T>
    T load(Result<T> (*parse)(std::string_view)) {
        trouble_.reset();
        const auto bytes = read_file(path_);
        auto value = bytes ? parse(decode_text(*bytes)) : Result<T>{bytes.error()};
        if (value) return *std::move(value);

        give_up(value.error(), bytes && value.error().fault != Fault::newer_version);
        return {};
    }

    Failure save(std::string_view text) const;

    const std::string& path() const { return path_; }

    /// Of the latest load.
    const std::optional<Trouble>& trouble() const { return trouble_; }

private:
    void give_up(const Error& problem, bool is_damaged);

    std::string path_;
    std::optional<Trouble> trouble_;
};

}  // namespace smartmaze
