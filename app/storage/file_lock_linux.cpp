#include <sys/file.h>
#include <cerrno>
#include <cstdio>

#include "app/storage/file_lock.hpp"

namespace smartmaze {

FileLock try_lock(const std::filesystem::path& path) {
    // Over NFS, an exclusive lock needs the file open for writing.
    std::FILE* file = std::fopen(path.c_str(), "ae");
    if (file == nullptr) file = std::fopen(path.c_str(), "re");
    if (file == nullptr) return {};

    const std::shared_ptr<void> handle{file, [](std::FILE* held) { std::fclose(held); }};
    if (flock(fileno(file), LOCK_EX | LOCK_NB) == 0) return {handle};
    return {nullptr, errno == EWOULDBLOCK};
}

}  // namespace smartmaze
