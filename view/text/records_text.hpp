#pragma once

#include "model/records/record.hpp"
#include "view/text/labels.hpp"

/// The words for a player's records.
namespace smartmaze {

/// Its name, and how to earn it.
Label label_of(Achievement achievement);

std::string describe_totals(const Records& records);

/// The headings of the history table, and a record's row in it.
std::vector<std::string> record_headings();
std::vector<std::string> record_row(const Record& record);

/// The same as one short sentence, to be heard.
std::string describe_record(const Record& record);

/// The runs that the chart of progress shows, oldest first.
std::span<const Record> charted(const Records& records);

// Each of these has a line for each thing.

std::vector<std::string> describe_progress(const Records& records);
std::vector<std::string> describe_bests(const Records& records);
std::vector<std::string> describe_achievements(const Records& records);

}  // namespace smartmaze
