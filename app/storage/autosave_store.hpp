#pragma once

#include <future>
#include <mutex>

#include "app/storage/data_file.hpp"
#include "app/storage/file_lock.hpp"
#include "model/formats/json/autosave_file.hpp"

namespace smartmaze {

/// A window's autosave. Each window has a numbered folder to itself, which it holds by a lock, so
/// a folder that nobody holds is one that a quit or a kill has left behind.
class AutosaveStore {
public:
    explicit AutosaveStore(const std::string& data_folder)
        : root_{joined(data_folder, "autosave")} {}
    ~AutosaveStore() { flush(); }

    struct Recovered {
        std::vector<Document> documents;  ///< The one that was open last is the last.
        std::vector<LoadError> load_errors;
    };

    /// Takes over every folder that was left behind. If it is cancelled, it takes none.
    Recovered recover(Progress& progress);

    /// Returns at once, and writes on another thread. What has not been begun gives way to it.
    void save(std::vector<AutosaveEntry> documents);

    /// Waits until all is written.
    void flush();

    /// Of the latest write that has ended.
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
    std::vector<Folder> folders_;  ///< The last is written to, and then the others are removed.
    std::string written_;

    mutable std::mutex mutex_;
    std::optional<std::vector<AutosaveEntry>> waiting_;
    bool writing_ = false;
    std::optional<Error> save_error_;
    std::future<void> writer_;
};

}  // namespace smartmaze
