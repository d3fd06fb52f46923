#pragma once

#include <future>
#include <mutex>

#include "app/storage/data_file.hpp"
#include "app/storage/file_lock.hpp"
#include "model/formats/json/autosave_file.hpp"

namespace smartmaze {

/// Reads and writes one window's autosave. Each window locks a numbered folder of its own, so an
/// unlocked folder was left by a window that has quit or was killed.
class AutosaveStore {
public:
    explicit AutosaveStore(const std::string& data_folder)
        : root_{joined(data_folder, "autosave")} {}
    ~AutosaveStore() { flush(); }

    struct Recovered {
        std::vector<Document> documents;  ///< The one that was open last is the last.
        std::vector<LoadError> load_errors;
    };

    /// Loads and takes over every unlocked folder. If it is cancelled, it takes none.
    Recovered recover(Progress& progress);

    /// Writes on a background thread. It replaces an earlier request that has not started yet.
    void save(std::vector<AutosaveEntry> documents);

    /// Waits until all is written.
    void flush();

    /// The error of the latest finished write, if it failed.
    std::optional<Error> save_error() const;

    const std::string& path() const { return root_; }

private:
    struct Folder {
        std::string path;
        FileLock lock;
    };

    std::vector<Folder> abandoned_folders() const;
    std::optional<Folder> new_folder() const;
    std::optional<std::vector<AutosaveEntry>> next_to_write(std::optional<Error> last);
    std::optional<Error> write(const std::vector<AutosaveEntry>& documents);

    std::string root_;

    // For the writing thread, once there is one.
    std::vector<Folder> folders_;  ///< The last is written to; the rest are then removed.
    std::string written_;

    mutable std::mutex mutex_;
    std::optional<std::vector<AutosaveEntry>> waiting_;
    bool writing_ = false;
    std::optional<Error> save_error_;
    std::future<void> writer_;
};

}  // namespace smartmaze
