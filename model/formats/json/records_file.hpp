#pragma once

#include "model/records/record.hpp"

/// The records file: a line of the history table for each finished run.
namespace smartmaze {

std::string write_records(const Records& records);
Result<Records> read_records(std::string_view text);

}  // namespace smartmaze
