#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "model/error.hpp"
#include "model/progress.hpp"
#include "model/text_sink.hpp"

/// Reads and writes whole files. A path in a std::string is UTF-8 on every platform.
namespace smartmaze {

std::filesystem::path to_path(std::string_view utf8);
std::string from_path(const std::filesystem::path& path);

std::string file_name_of(const std::string& path);
std::string joined(const std::string& folder, std::string_view name);

/// Errors are ignored here, since writing the file reports them.
void make_folder_for(const std::string& path);

/// In lower case, with the dot.
std::string extension_of(const std::string& path);

/// Refuses a file past the limit before reading any of it.
Result<std::string> read_file(const std::string& path, Progress& progress = Progress::none());

/// Writes atomically: after an error or a cancellation, the old file is unchanged.
std::optional<Error> write_file(const std::string& path, std::string_view bytes,
                                Progress& progress = Progress::none());

/// The same for a file that is made as it is written. The producer tells its own progress.
std::optional<Error> write_file_from(const std::string& path, const TextProducer& produce,
                                     const Progress& progress = Progress::none());

/// UTF-8 from text in UTF-8, UTF-16 or UTF-32 with a BOM, or GBK. Empty if it is none of them.
std::string decode_text(std::string_view bytes);

/// How many bytes are read or written between two reports of progress.
constexpr std::size_t file_chunk_bytes = 2 << 20;

// Each platform has its own file for the rest.

/// The form of a path that the system opens whatever its length. It is for the system's own calls
/// and std::ifstream: on Windows, std::filesystem does not understand it.
std::filesystem::path system_path(const std::filesystem::path& path);

/// The error for a folder is std::errc::is_a_directory.
std::uintmax_t size_of_file(const std::filesystem::path& path, std::error_code& error);

}  // namespace smartmaze
