#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/storage/files.hpp"

namespace smartmaze {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return last_error();
        if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return fsync(file) == 0 ? std::error_code{} : last_error();
}

}  // namespace

std::error_code write_and_replace(const std::filesystem::path& temporary,
                                  const std::filesystem::path& target, std::string_view bytes) {
    // rename() would replace even a read-only file.
    struct stat old {};
    const bool exists = stat(target.c_str(), &old) == 0;
    if (exists && access(target.c_str(), W_OK) != 0) return last_error();

    const int file = open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (file < 0) return last_error();
    if (exists) fchmod(file, old.st_mode & 0777);

    std::error_code problem = write_all(file, bytes);
    if (close(file) != 0 && !problem) problem = last_error();
    if (!problem && rename(temporary.c_str(), target.c_str()) != 0) problem = last_error();
    return problem;
}

}  // namespace smartmaze
