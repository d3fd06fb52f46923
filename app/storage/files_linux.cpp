#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "app/storage/files.hpp"
#include "app/storage/temporary_file.hpp"

namespace smartmaze {

namespace {

void check(bool has_succeeded) {
    if (!has_succeeded) throw std::system_error{errno, std::generic_category()};
}

}  // namespace

std::filesystem::path system_path(const std::filesystem::path& path) {
    return path;
}

std::uintmax_t size_of_file(const std::filesystem::path& path, std::error_code& error) {
    return std::filesystem::file_size(path, error);
}

struct TemporaryFile::OpenFile {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream{nullptr, std::fclose};
    int descriptor() const { return fileno(stream.get()); }
};

TemporaryFile::TemporaryFile(const std::filesystem::path& path, const std::filesystem::path& target)
    : file_{std::make_unique<OpenFile>()}, path_{system_path(path)}, target_{system_path(target)} {
    // rename() would replace even a read-only file.
    struct stat old {};
    const bool exists = stat(target_.c_str(), &old) == 0;
    check(!exists || access(target_.c_str(), W_OK) == 0);

    file_->stream.reset(std::fopen(path_.c_str(), "wxe"));
    check(file_->stream != nullptr);
    if (exists) fchmod(file_->descriptor(), old.st_mode & 0777);
}

TemporaryFile::~TemporaryFile() {
    unlink(path_.c_str());
}

void TemporaryFile::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file_->descriptor(), bytes.data(), bytes.size());
        check(written >= 0 || errno == EINTR);
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    // The disk starts on these while more are made. Any failure of that is reported by fsync().
    sync_file_range(file_->descriptor(), 0, 0, SYNC_FILE_RANGE_WRITE);
}

void TemporaryFile::flush() {
    check(fsync(file_->descriptor()) == 0);
}

void TemporaryFile::replace_target() {
    check(std::fclose(file_->stream.release()) == 0);
    check(rename(path_.c_str(), target_.c_str()) == 0);
}

}  // namespace smartmaze
