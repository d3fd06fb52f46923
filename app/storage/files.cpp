#include "app/storage/files.hpp"

#include <wx/convauto.h>
#include <wx/string.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "app/storage/temporary_file.hpp"
#include "model/limits.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

namespace fs = std::filesystem;

Error error_from_code(std::error_code code) {
    using enum std::errc;
    if (code == no_such_file_or_directory || code == not_a_directory)
        return {ErrorCode::file_missing};
    if (code == is_a_directory) return {ErrorCode::is_folder};
    if (code == no_space_on_device) return {ErrorCode::disk_full};
    if (code == permission_denied || code == operation_not_permitted ||
        code == read_only_file_system || code == device_or_resource_busy) {
        return {ErrorCode::not_allowed};
    }
    return {ErrorCode::system_error, {decode_text(code.message())}};
}

Error too_large() {
    return error_with(ErrorCode::file_too_large, limits::file_megabytes);
}

constexpr std::string_view temporary_prefix = ".smartmaze-";
constexpr std::string_view temporary_suffix = ".tmp";

/// Deletes the temporary files of saves that were killed. A live save writes more often than this.
void remove_stale_temporaries(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code code;
    for (fs::directory_iterator entry{folder / ".", code}; entry != fs::directory_iterator{};
         entry.increment(code)) {
        const fs::path& path = entry->path();
        const bool is_temporary =
            path.extension() == temporary_suffix &&
            path.stem().native().starts_with(fs::path{temporary_prefix}.native());
        if (is_temporary && entry->last_write_time(code) < long_ago && !code)
            fs::remove(path, code);
    }
}

struct FileTooLarge : std::exception {};

/// Writes whole buffers, which the system caches faster than pieces that end within a page. It
/// flushes as it goes, since one flush of it all could not be cancelled.
void write_buffered(TemporaryFile& file, const TextProducer& produce) {
    constexpr std::size_t buffer_bytes = 256 << 10;
    constexpr std::size_t most_unflushed_bytes = 8 << 20;
    std::string buffer;
    buffer.reserve(buffer_bytes);
    std::size_t written = 0;
    produce([&](std::string_view piece) {
        if (written + buffer.size() + piece.size() > limits::file_bytes) throw FileTooLarge{};
        while (buffer.size() + piece.size() >= buffer_bytes) {
            const std::size_t room = buffer_bytes - buffer.size();
            file.write(buffer.append(piece, 0, room));
            buffer.clear();
            piece.remove_prefix(room);
            written += buffer_bytes;
            if (written % most_unflushed_bytes == 0) file.flush();
        }
        buffer += piece;
    });
    file.write(buffer);
    file.flush();
}

}  // namespace

fs::path to_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

std::string from_path(const fs::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

std::string file_name_of(const std::string& path) {
    return from_path(to_path(path).filename());
}

std::string joined(const std::string& folder, std::string_view name) {
    return from_path(to_path(folder) / to_path(name));
}

void make_folder_for(const std::string& path) {
    std::error_code ignored;
    fs::create_directories(to_path(path).parent_path(), ignored);
}

std::string extension_of(const std::string& path) {
    return normalize_input(from_path(to_path(path).extension()));
}

Result<std::string> read_file(const std::string& path, Progress& progress) {
    std::error_code code;
    const std::uintmax_t size = size_of_file(to_path(path), code);
    if (code) return error_from_code(code);
    if (size > limits::file_bytes) return too_large();

    progress.begin(size);
    std::string bytes;
    bytes.reserve(size);
    errno = EIO;
    std::ifstream file{system_path(to_path(path)), std::ios::binary};
    while (file && bytes.size() < size) {
        const std::size_t done = bytes.size();
        const std::size_t more = std::min<std::size_t>(size - done, file_chunk_bytes);
        bytes.resize(done + more);
        file.read(bytes.data() + done, static_cast<std::streamsize>(more));
        progress.advance(more);
    }
    if (!file) return error_from_code({errno, std::generic_category()});
    return bytes;
}

std::optional<Error> write_file(const std::string& path, std::string_view bytes,
                                Progress& progress) {
    if (bytes.size() > limits::file_bytes) return too_large();
    const auto in_pieces = [&](const TextSink& sink) {
        progress.begin(bytes.size());
        for (std::size_t done = 0; done < bytes.size(); done += file_chunk_bytes) {
            const std::string_view piece = bytes.substr(done, file_chunk_bytes);
            sink(piece);
            progress.advance(piece.size());
        }
    };
    return write_file_from(path, in_pieces, progress);
}

std::optional<Error> write_file_from(const std::string& path, const TextProducer& produce,
                                     const Progress& progress) {
    // A link is kept, and the file that it points to is replaced.
    std::error_code code;
    fs::path target = to_path(path);
    if (fs::is_symlink(target, code)) target = fs::weakly_canonical(target, code);
    if (fs::is_directory(target, code)) return Error{ErrorCode::is_folder};

    remove_stale_temporaries(target.parent_path());
    fs::path temporary = target.parent_path() / temporary_prefix;
    temporary.concat(std::to_string(std::random_device{}())).concat(temporary_suffix);
    try {
        TemporaryFile file{temporary, target};
        write_buffered(file, produce);
        progress.check();
        file.replace_target();
    } catch (const std::system_error& thrown) {
        return error_from_code(thrown.code());
    } catch (const FileTooLarge&) {
        return too_large();
    }
    return std::nullopt;
}

std::string decode_text(std::string_view bytes) {
    return wxString{bytes.data(), wxConvAuto{wxFONTENCODING_CP936}, bytes.size()}.utf8_string();
}

}  // namespace smartmaze
