#include "app/storage/record_store.hpp"

#include <thread>

#include "app/storage/file_lock.hpp"
#include "model/formats/json/records_file.hpp"
#include "model/formats/json/smaze.hpp"

namespace smartmaze {

Records RecordStore::load() {
    return file_.load(read_records);
}

Failure RecordStore::update(const std::function<void(Records&)>& change) {
    using namespace std::chrono_literals;

    make_folder_for(file_.path());
    const auto path = to_path(joined(folder_, "records.lock"));
    FileLock lock = try_lock(path);
    for (int tries = 0; !lock && tries < 300; ++tries) {
        std::this_thread::sleep_for(10ms);
        lock = try_lock(path);
    }

    Records records = load();
    change(records);
    return lock ? file_.save(write_records(records)) : Error{Fault::not_allowed};
}

Failure RecordStore::keep_run(const Document& document, Progress& progress) const {
    const std::string path = path_of_run(document.run.logbook().id);
    make_folder_for(path);
    return write_file(path, write_smaze(document, progress));
}

Result<Document> RecordStore::read_run(std::uint64_t id, Progress& progress) const {
    const auto bytes = read_file(path_of_run(id));
    return bytes ? read_smaze(*bytes, progress) : bytes.error();
}

std::string RecordStore::path_of_run(std::uint64_t id) const {
    return joined(joined(folder_, "runs"), std::to_string(id) + ".smaze");
}

}  // namespace smartmaze
