#include <sys/stat.h>
#include <unistd.h>
#include <memory>

#include "app/storage/files.hpp"

namespace smartmaze {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// Flushes as it goes, since one flush of it all could not be cancelled.
std::error_code write_all(int file, std::string_view bytes, Progress& progress) {
    do {
        const ssize_t result = write(file, bytes.data(), std::min(bytes.size(), file_chunk_bytes));
        if (result < 0 && errno != EINTR) return last_error();
        if (fsync(file) != 0) return last_error();

        const auto written = static_cast<std::size_t>(std::max<ssize_t>(result, 0));
        bytes.remove_prefix(written);
        progress.advance(written);
    } while (!bytes.empty());
    return {};
}

}  // namespace

std::filesystem::path system_path(const std::filesystem::path& path) {
    return path;
}

std::uintmax_t size_of_file(const std::filesystem::path& path, std::error_code& error) {
    return std::filesystem::file_size(path, error);
}

std::error_code write_and_replace(const std::filesystem::path& temporary,
                                  const std::filesystem::path& target, std::string_view bytes,
                                  Progress& progress) {
    // rename() would replace even a read-only file.
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && access(target.c_str(), W_OK) != 0) return last_error();

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream{std::fopen(temporary.c_str(), "wxe"),
                                                           std::fclose};
    if (!stream) return last_error();
    const std::unique_ptr<const char, int (*)(const char*)> remover{temporary.c_str(), unlink};
    const int file = fileno(stream.get());
    if (exists) fchmod(file, old.st_mode & 0777);

    if (const std::error_code error = write_all(file, bytes, progress)) return error;
    const bool is_done =
        std::fclose(stream.release()) == 0 && rename(temporary.c_str(), target.c_str()) == 0;
    return is_done ? std::error_code{} : last_error();
}

}  // namespace smartmaze
