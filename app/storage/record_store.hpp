#pragma once

#include "app/storage/data_file.hpp"
#include "model/document.hpp"
#include "model/records/record.hpp"

namespace smartmaze {

/// Stores the records file, and a save of each recorded run. Several windows may share them.
class RecordStore {
public:
    explicit RecordStore(const std::string& data_folder)
        : data_folder_{data_folder}, folder_{data_folder}, file_{folder_, "records.json"} {}

    /// The first player's records are in the data folder, and the others' in folders of their own.
    void use_player(std::size_t index);

    /// Includes any records that could not be written earlier, and tries to write them again.
    Records load() {
        return update([](const Records&) { return std::nullopt; });
    }

    /// Under a lock, loads the records and appends the one that `make` returns, if any.
    Records update(const std::function<std::optional<Record>(const Records&)>& make);

    /// Why the latest record is not on disk.
    const std::optional<Error>& save_error() const { return save_error_; }

    std::optional<Error> save_run(const Document& document, Progress& progress) const;
    Result<Document> read_run(std::uint64_t id, Progress& progress) const;

    std::string path_of_run(std::uint64_t id) const;
    const DataFile& file() const { return file_; }

private:
    std::string data_folder_;
    std::string folder_;
    DataFile file_;
    std::map<std::string, Records> unwritten_;  ///< By folder.
    std::optional<Error> save_error_;
};

}  // namespace smartmaze
