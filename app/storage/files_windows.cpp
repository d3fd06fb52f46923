#include <windows.h>

#include "app/storage/files.hpp"

namespace smartmaze {
namespace {

std::error_code last_error() {
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION) return make_error_code(std::errc::permission_denied);
    return {static_cast<int>(code), std::system_category()};
}

}  // namespace

std::error_code write_and_replace(const std::filesystem::path& temporary,
                                  const std::filesystem::path& target, std::string_view bytes) {
    HANDLE file = CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) return last_error();

    // The file limit is far below what one call can write, and a disk file is written whole.
    DWORD written = 0;
    const bool stored =
        WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) &&
        FlushFileBuffers(file);
    const std::error_code problem = stored ? std::error_code{} : last_error();
    CloseHandle(file);
    if (problem) return problem;

    const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return MoveFileExW(temporary.c_str(), target.c_str(), how) ? std::error_code{} : last_error();
}

}  // namespace smartmaze
