#include "app/storage/autosave_store.hpp"

#include <algorithm>
#include <set>

#include "app/storage/maze_export.hpp"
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

fs::file_time_type time_written(const fs::path& path) {
    std::error_code ignored;
    return fs::last_write_time(path, ignored);
}

/// Reads what is sound of one folder, and notes each file that is not.
class FolderReader {
public:
    FolderReader(std::string folder, Progress& progress)
        : folder_{std::move(folder)}, progress_{progress} {}

    std::vector<Document> read() {
        const std::string path = joined(folder_, index_name);
        const auto index = read_file(path);
        auto content =
            index ? read_autosave(
                        *index, [this](std::uint64_t id) { return read_maze(id); }, progress_)
                  : index.error();
        if (content && content->run_error)
            errors.push_back({path, *content->run_error, {}, LoadError::Loss::part_of_a_run});
        if (content) return std::move(content->documents);

        errors.clear();
        if (content.error().code != ErrorCode::file_missing)
            errors.push_back({path, content.error()});
        return is_damage(content.error()) ? read_without_index() : std::vector<Document>{};
    }

    std::vector<LoadError> errors;

private:
    std::optional<Document> read_maze(std::uint64_t id) {
        const std::string path = joined(folder_, maze_file_name(id));
        const auto bytes = read_file(path);
        auto document = bytes ? read_smaze(*bytes, progress_) : bytes.error();
        if (document) return *std::move(document);
        errors.push_back({path, document.error(), {}, LoadError::Loss::maze});
        return std::nullopt;
    }

    /// The runs are lost with the index, and any maze may be a drawing that is in no other file.
    std::vector<Document> read_without_index() {
        std::vector<fs::path> paths = entries_of(folder_);
        std::ranges::sort(paths, {}, time_written);
        std::vector<Document> documents;
        for (const fs::path& path : paths) {
            const auto id = parse_number<std::uint64_t>(from_path(path.stem()));
            auto document = id && path.extension() == ".smaze" ? read_maze(*id) : std::nullopt;
            if (document) documents.emplace_back(*std::move(document)).unsaved_edits = true;
        }
        return documents;
    }

    std::string folder_;
    Progress& progress_;
};

}  // namespace

AutosaveStore::Recovered AutosaveStore::recover(Progress& progress) {
    Recovered recovered;
    std::vector<Folder> taken;
    std::vector<LoadError> damaged;
    for (Folder& folder : abandoned_folders()) {
        FolderReader reader{folder.path, progress};
        std::vector<Document> documents = reader.read();

        // Taking a folder ends in removing it, so one with a file that may yet be read is left
        // whole.
        const auto unreadable =
            std::ranges::find_if_not(reader.errors, is_damage, &LoadError::error);
        if (unreadable != reader.errors.end()) {
            recovered.load_errors.emplace_back(*unreadable).loss = LoadError::Loss::whole_autosave;
            continue;
        }
        std::ranges::move(reader.errors, std::back_inserter(damaged));
        std::ranges::move(documents, std::back_inserter(recovered.documents));
        taken.push_back(std::move(folder));
    }
    for (const LoadError& each : damaged)
        recovered.load_errors.emplace_back(set_aside_if_damaged(each.file, each.error, root_))
            .loss = each.loss;
    folders_ = std::move(taken);
    return recovered;
}

void AutosaveStore::save(std::vector<AutosaveEntry> documents) {
    const std::lock_guard guard{mutex_};
    waiting_ = std::move(documents);
    if (writing_) return;

    writer_ = std::async(std::launch::async, [this] {
        for (auto next = next_to_write(save_error()); next;) next = next_to_write(write(*next));
    });
    writing_ = true;  // only now, since starting a thread can throw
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
        FileLock lock = try_lock(fs::path{path} += ".lock");
        if (!lock.is_busy) folders.push_back({from_path(path), std::move(lock)});
    }

    std::ranges::sort(folders, {}, [](const Folder& folder) {
        return time_written(to_path(joined(folder.path, index_name)));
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
    for (const AutosaveEntry& entry : documents) {
        const std::string path = joined(folder, maze_file_name(entry.copy->autosave_id));
        wanted.insert(to_path(path));
        if (fs::exists(to_path(path), code)) continue;
        if (auto error = export_file(*entry.copy, path, Format::smaze, {}, Progress::none()))
            return error;
    }
    if (auto error = write_file(joined(folder, index_name), index)) return error;
    written_ = std::move(index);

    for (const fs::path& path : entries_of(folder)) {
        if (!wanted.contains(path)) fs::remove(path, code);
    }
    for (; folders_.size() > 1; folders_.erase(folders_.begin()))
        fs::remove_all(to_path(folders_.front().path), code);
    return std::nullopt;
} catch (const std::exception& thrown) {
    return error_from(thrown);
}

}  // namespace smartmaze
