#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

namespace smartmaze {

/// A new file that is to take the place of another in one step. It is removed if it never does.
/// Every failure is thrown as a std::system_error. Each platform has its own file for this.
class TemporaryFile {
public:
    TemporaryFile(const std::filesystem::path& path, const std::filesystem::path& target);
    ~TemporaryFile();

    void write(std::string_view bytes);

    /// Waits until what was written is on the disk.
    void flush();

    /// Flush it first.
    void replace_target();

private:
    struct OpenFile;
    std::unique_ptr<OpenFile> file_;
    std::filesystem::path path_;
    std::filesystem::path target_;
};

}  // namespace smartmaze
