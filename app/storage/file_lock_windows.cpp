#include <windows.h>

#include "app/storage/file_lock.hpp"
#include "app/storage/files.hpp"

namespace smartmaze {

FileLock try_lock(const std::filesystem::path& path) {
    constexpr DWORD shared_with_nobody = 0;
    HANDLE file = CreateFileW(system_path(path).c_str(), GENERIC_READ, shared_with_nobody, nullptr,
                              OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file != INVALID_HANDLE_VALUE) return {{file, CloseHandle}};
    return {nullptr, GetLastError() == ERROR_SHARING_VIOLATION};
}

}  // namespace smartmaze
