#pragma once

#include <filesystem>
#include <memory>

namespace smartmaze {

/// An exclusive lock on a file, across processes. It is released when it is destroyed or the
/// process ends. Each platform has its own file.
struct FileLock {
    std::shared_ptr<void> handle;  ///< Null if it was not taken.
    bool is_busy = false;          ///< Another holds it. Otherwise waiting will not help.

    explicit operator bool() const { return handle != nullptr; }
};

/// Makes the file if there is none. One that exists can be locked even in a read-only folder.
FileLock try_lock(const std::filesystem::path& path);

}  // namespace smartmaze
