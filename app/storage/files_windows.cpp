#include <windows.h>
#include <memory>

#include "app/storage/files.hpp"
#include "app/storage/temporary_file.hpp"

namespace smartmaze {
namespace {

std::error_code last_error() {
    const DWORD code = GetLastError();
    if (code == ERROR_SHARING_VIOLATION || code == ERROR_LOCK_VIOLATION ||
        code == ERROR_ACCESS_DENIED)
        return make_error_code(std::errc::permission_denied);
    return {static_cast<int>(code), std::system_category()};
}

void check(bool has_succeeded) {
    if (!has_succeeded) throw std::system_error{last_error()};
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

struct TemporaryFile::OpenFile {
    std::unique_ptr<void, decltype(&CloseHandle)> handle{nullptr, CloseHandle};
};

TemporaryFile::TemporaryFile(const std::filesystem::path& path, const std::filesystem::path& target)
    : file_{std::make_unique<OpenFile>()}, path_{system_path(path)}, target_{system_path(target)} {
    HANDLE handle = CreateFileW(path_.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                FILE_ATTRIBUTE_NORMAL, nullptr);
    check(handle != INVALID_HANDLE_VALUE);
    file_->handle.reset(handle);
}

TemporaryFile::~TemporaryFile() {
    file_->handle.reset();
    DeleteFileW(path_.c_str());
}

void TemporaryFile::write(std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto size = static_cast<DWORD>(bytes.size());
        check(WriteFile(file_->handle.get(), bytes.data(), size, &written, nullptr) != 0);
    }
}

void TemporaryFile::flush() {
    check(FlushFileBuffers(file_->handle.get()) != 0);
}

void TemporaryFile::replace_target() {
    file_->handle.reset();
    if (const std::error_code error = replace(path_, target_)) throw std::system_error{error};
}

}  // namespace smartmaze
