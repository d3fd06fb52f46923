#include <windows.h>
#include <memory>

#include "app/storage/files.hpp"

namespace smartmaze {
namespace {

std::error_code last_error() {
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
        code == ERROR_ACCESS_DENIED)
        return make_error_code(std::errc::permission_denied);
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

/// An antivirus, an indexer or OneDrive holds a file for a moment after it has changed. So a file
/// that is in use is tried again, less and less often, for about a second.
std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to) {
    constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (DWORD pause_ms = 2; MoveFileExW(from.c_str(), to.c_str(), how) == 0; pause_ms *= 2) {
        const std::error_code error = last_error();
        const DWORD attributes = GetFileAttributesW(to.c_str());
        const bool is_read_only =
            attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_READONLY) != 0;
        if (error != std::errc::permission_denied || is_read_only || pause_ms > 512) return error;
        Sleep(pause_ms);
    }
    return {};
}

}  // namespace

std::filesystem::path system_path(const std::filesystem::path& path) {
    // The prefix lifts the limit of 260 characters, but turns off all tidying of the path.
    std::wstring full(GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    full.resize(
        GetFullPathNameW(path.c_str(), static_cast<DWORD>(full.size()), full.data(), nullptr));
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return path;
    return full.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + full.substr(1) : LR"(\\?\)" + full;
}

std::uintmax_t size_of_file(const std::filesystem::path& path, std::error_code& error) {
    WIN32_FILE_ATTRIBUTE_DATA data{};
    const bool is_known =
        GetFileAttributesExW(system_path(path).c_str(), GetFileExInfoStandard, &data) != 0;
    error = is_known ? std::error_code{} : last_error();
    if ((data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        error = make_error_code(std::errc::is_a_directory);
    return std::uintmax_t{data.nFileSizeHigh} << 32 | data.nFileSizeLow;
}

std::error_code write_and_replace(const std::filesystem::path& temporary,
                                  const std::filesystem::path& target, std::string_view bytes,
                                  Progress& progress) {
    const std::filesystem::path from = system_path(temporary);
    HANDLE file = CreateFileW(from.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                              FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) return last_error();

    const std::unique_ptr<const wchar_t, decltype(&DeleteFileW)> remover{from.c_str(), DeleteFileW};
    std::unique_ptr<void, decltype(&CloseHandle)> owner{file, CloseHandle};
    if (const std::error_code error = write_all(file, bytes, progress)) return error;
    owner.reset();
    return replace(from, system_path(target));
}

}  // namespace smartmaze
