#pragma once

#include <filesystem>
#include <memory>

namespace smartmaze {

/// A claim on a file that no other holds, in this program or another. It ends when it is dropped or
/// the program does, however that happens. Each platform has its own file.
using FileLock = std::shared_ptr<void>;

/// Makes the file if there is none. Null if another holds it, or if it cannot be made.
FileLock try_lock(const std::filesystem::path& path);

}  // namespace smartmaze
