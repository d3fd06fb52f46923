#pragma once

#include <filesystem>
#include <memory>

namespace smartmaze {

/// An exclusive lock on a file, across processes. It is released when it is destroyed or the
/// process ends. Each platform has its own file.
using FileLock = std::shared_ptr<void>;

/// Makes the file if there is none. Null if another holds it, or if it cannot be made.
FileLock try_lock(const std::filesystem::path& path);

}  // namespace smartmaze
