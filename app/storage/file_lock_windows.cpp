#include <windows.h>

#include "app/storage/file_lock.hpp"

namespace smartmaze {

FileLock try_lock(const std::filesystem::path& path) {
    constexpr DWORD shared_with_nobody = 0;
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, shared_with_nobody, nullptr, OPEN_ALWAYS,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    return file == INVALID_HANDLE_VALUE ? nullptr : FileLock{file, CloseHandle};
}

}  // namespace smartmaze
