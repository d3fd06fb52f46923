#include "app/storage/autosave_store.hpp"

#include <algorithm>
#include <set>

#include "model/formats/json/smaze.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view index_name = "index.json";

std::string maze_file_name(std::uint64_t autosave_id) {
    return std::to_string(autosave_id) + ".smaze";
}

std::vector<fs::path> entries_of(const std::string& folder) {
    std::vector<fs::path> paths;
    std::error_code code;
    for (fs::directory_iterator entry{to_path(folder), code}; entry != fs::directory_iterator{};
         entry.increment(code)) {
        paths.push_back(entry->path());
    }
    return paths;
}

Result<std::vector<Document>> read_folder(const std::string& folder, Progress& progress) {
    const auto index = read_file(joined(folder, index_name));
    if (!index && index.error().code == ErrorCode::file_missing) return std::vector<Document>{};
    if (!index) return index.error();

    const auto read_maze = [&](std::uint64_t autosave_id) -> Result<Document> {
        const auto bytes = read_file(joined(folder, maze_file_name(autosave_id)));
        return bytes ? read_smaze(*bytes, progress) : bytes.error();
    };
    return read_autosave(*index, read_maze, progress);
}

}  // namespace

AutosaveStore::Recovered AutosaveStore::recover(Progress& progress) {
    Recovered recovered;
    std::vector<Folder> taken;
    for (Folder& folder : abandoned_folders()) {
        auto documents = read_folder(folder.path, progress);
        if (documents) {
            std::ranges::move(*documents, std::back_inserter(recovered.documents));
            taken.push_back(std::move(folder));
        } else {
            recovered.load_errors.push_back(set_aside_if_damaged(folder.path, documents.error()));
        }
    }
    folders_ = std::move(taken);
    return recovered;
}

void AutosaveStore::save(std::vector<AutosaveEntry> documents) {
    const std::lock_guard guard{mutex_};
    waiting_ = std::move(documents);
    if (std::exchange(writing_, true)) return;

    writer_ = std::async(std::launch::async, [this] {
        for (auto next = next_to_write(save_error()); next;) next = next_to_write(write(*next));
    });
}

void AutosaveStore::flush() {
    if (writer_.valid()) writer_.wait();
}

std::optional<Error> AutosaveStore::save_error() const {
    const std::lock_guard guard{mutex_};
    return save_error_;
}

std::vector<AutosaveStore::Folder> AutosaveStore::abandoned_folders() const {
    std::vector<Folder> folders;
    for (const fs::path& path : entries_of(root_)) {
        if (!parse_number<int>(from_path(path.filename()))) continue;
        if (auto lock = try_lock(fs::path{path} += ".lock"))
            folders.push_back({from_path(path), std::move(lock)});
    }

    std::ranges::sort(folders, {}, [](const Folder& folder) {
        std::error_code code;
        return fs::last_write_time(to_path(joined(folder.path, index_name)), code);
    });
    return folders;
}

std::optional<AutosaveStore::Folder> AutosaveStore::new_folder() const {
    constexpr int most_windows = 100;
    for (int number = 1; number <= most_windows; ++number) {
        const std::string path = joined(root_, std::to_string(number));
        make_folder_for(path);

        std::error_code code;
        FileLock lock = try_lock(to_path(path + ".lock"));
        if (lock && fs::create_directory(to_path(path), code)) return Folder{path, std::move(lock)};
    }
    return std::nullopt;
}

std::optional<std::vector<AutosaveEntry>> AutosaveStore::next_to_write(std::optional<Error> last) {
    const std::lock_guard guard{mutex_};
    save_error_ = std::move(last);
    writing_ = waiting_.has_value();
    return std::exchange(waiting_, std::nullopt);
}

std::optional<Error> AutosaveStore::write(const std::vector<AutosaveEntry>& documents) try {
    if (folders_.empty()) {
        auto folder = new_folder();
        if (!folder) return Error{ErrorCode::not_allowed};
        folders_.push_back(*std::move(folder));
    }
    const std::string folder = folders_.back().path;

    std::string index = write_autosave(documents);
    if (index == written_) return std::nullopt;

    // The index comes last, so a kill at any point leaves one whose mazes are all there.
    std::error_code code;
    std::set wanted{to_path(joined(folder, index_name))};
    for (const AutosaveEntry& kept : documents) {
        const std::string path = joined(folder, maze_file_name(kept.copy->autosave_id));
        wanted.insert(to_path(path));
        if (fs::exists(to_path(path), code)) continue;
        if (auto error = write_file(path, write_smaze(*kept.copy, Progress::none()))) return error;
    }
    if (auto error = write_file(joined(folder, index_name), index)) return error;
    written_ = std::move(index);

    for (const fs::path& path : entries_of(folder)) {
        if (!wanted.contains(path)) fs::remove(path, code);
    }
    for (; folders_.size() > 1; folders_.erase(folders_.begin()))
        fs::remove_all(to_path(folders_.front().path), code);
    return std::nullopt;
} catch (const std::bad_alloc&) {
    return Error{ErrorCode::out_of_memory};
}

}  // namespace smartmaze
