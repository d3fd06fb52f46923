#include "app/storage/record_store.hpp"

#include <thread>

#include "app/storage/file_lock.hpp"
#include "app/storage/maze_export.hpp"
#include "model/formats/json/records_file.hpp"
#include "model/formats/json/smaze.hpp"

namespace smartmaze {

namespace {

/// Not taken if another window keeps it for seconds, or the folder cannot be written to.
FileLock wait_for_lock(const std::string& path) {
    using namespace std::chrono_literals;
    make_folder_for(path);

    FileLock lock = try_lock(to_path(path));
    for (int tries = 0; lock.is_busy && tries < 300; ++tries) {
        std::this_thread::sleep_for(10ms);
        lock = try_lock(to_path(path));
    }
    return lock;
}

}  // namespace

void RecordStore::use_player(std::size_t index) {
    const std::string folder =
        index == 0 ? data_folder_ : joined(data_folder_, "player-" + std::to_string(index + 1));
    if (std::exchange(folder_, folder) != folder) file_ = DataFile{folder_, "records.json"};
}

Records RecordStore::update(const std::function<std::optional<Record>(const Records&)>& make) {
    // Reading takes the lock too, since Windows cannot replace a file that is being read.
    const FileLock lock = wait_for_lock(joined(folder_, "records.lock"));
    Records records = file_.load(read_records);
    Records& unwritten = unwritten_[folder_];
    records.insert(records.end(), unwritten.begin(), unwritten.end());

    if (const auto record = make(records)) {
        records.push_back(*record);
        unwritten.push_back(*record);
    }
    if (unwritten.empty()) return records;

    save_error_ = lock ? file_.save(write_records(records)) : Error{ErrorCode::not_allowed};
    if (!save_error_) unwritten.clear();
    return records;
}

std::optional<Error> RecordStore::save_run(const Document& document, Progress& progress) const {
    const std::string path = path_of_run(document.run.log().id);
    make_folder_for(path);
    return export_file(document, path, Format::smaze, {}, progress);
}

Result<Document> RecordStore::read_run(std::uint64_t id, Progress& progress) const {
    const auto bytes = read_file(path_of_run(id), progress);
    return bytes ? read_smaze(*bytes, progress) : bytes.error();
}

std::string RecordStore::path_of_run(std::uint64_t id) const {
    return joined(joined(folder_, "runs"), std::to_string(id) + ".smaze");
}

}  // namespace smartmaze
