#include "app/storage/data_file.hpp"

namespace smartmaze {

std::string keep_aside(const std::string& path) {
    std::error_code code;
    std::string aside = path + ".damaged";
    for (int n = 2; std::filesystem::exists(to_path(aside), code); ++n) {
        aside = path + ".damaged-" + std::to_string(n);
    }
    std::filesystem::rename(to_path(path), to_path(aside), code);
    return code ? "" : aside;
}

Failure DataFile::save(std::string_view text) const {
    if (trouble_ && trouble_->kept_aside.empty()) return trouble_->problem;

    make_folder_for(path_);
    return write_file(path_, text);
}

void DataFile::give_up(const Error& problem, bool is_damaged) {
    if (problem.fault == Fault::file_missing) return;
    trouble_ = {path_, problem, is_damaged ? keep_aside(path_) : ""};
}

}  // namespace smartmaze
