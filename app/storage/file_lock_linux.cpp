#include <sys/file.h>
#include <cstdio>

#include "app/storage/file_lock.hpp"

namespace smartmaze {

FileLock try_lock(const std::filesystem::path& path) {
    std::FILE* const file = std::fopen(path.c_str(), "ae");
    if (file == nullptr) return nullptr;

    const FileLock lock{file, [](std::FILE* held) { std::fclose(held); }};
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 ? lock : nullptr;
}

}  // namespace smartmaze
