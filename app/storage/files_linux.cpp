#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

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

std::error_code write_and_replace(const std::filesystem::path& temporary,
                                  const std::filesystem::path& target, std::string_view bytes,
                                  Progress& progress) {
    // rename() would replace even a read-only file.
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && access(target.c_str(), W_OK) != 0) return last_error();

    const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) return last_error();
    if (exists) fchmod(file, old.st_mode & 0777);

    std::error_code error;
    try {
        error = write_all(file, bytes, progress);
    } catch (const Cancelled&) {
        close(file);
        throw;
    }
    if (close(file) != 0 && !error) error = last_error();
    if (!error && rename(temporary.c_str(), target.c_str()) != 0) error = last_error();
    return error;
}

}  // namespace smartmaze
