#include <windows.h>
#include <memory>

#include "app/storage/files.hpp"

namespace smartmaze {
namespace {

std::error_code last_error() {
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION) return make_error_code(std::errc::permission_denied);
    return {static_cast<int>(code), std::system_category()};
}

/// Flushes as it goes, since one flush of it all could not be cancelled.
std::error_code write_all(HANDLE file, std::string_view bytes, Progress& progress) {
    do {
        const std::string_view piece = bytes.substr(0, file_chunk_bytes);
        DWORD written = 0;
        if (!WriteFile(file, piece.data(), static_cast<DWORD>(piece.size()), &written, nullptr) ||
            !FlushFileBuffers(file)) {
            return last_error();
        }
        bytes.remove_prefix(written);
        progress.advance(written);
    } while (!bytes.empty());
    return {};
}

}  // namespace

std::error_code write_and_replace(const std::filesystem::path& temporary,
                                  const std::filesystem::path& target, std::string_view bytes,
                                  Progress& progress) {
    HANDLE file = CreateFileW(temporary.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) return last_error();

    std::unique_ptr<void, decltype(&CloseHandle)> owner{file, CloseHandle};
    if (const std::error_code error = write_all(file, bytes, progress)) return error;
    owner.reset();

    const DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    return MoveFileExW(temporary.c_str(), target.c_str(), how) ? std::error_code{} : last_error();
}

}  // namespace smartmaze
