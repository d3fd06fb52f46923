#include "model/formats/json/records_file.hpp"

#include "model/adventure/world.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/formats/json/run_json.hpp"
#include "model/limits.hpp"

namespace smartmaze {
namespace {

constexpr json::Format records_format{"smartmaze-records", 2, {"runs"}};
constexpr std::int64_t year_10000 = 253'402'300'800;

json::Object to_json(const Record& record) {
    json::Object object;
    object["id"] = record.id;
    object["maze"] = record.maze;
    json::write_grid(record.grid, object);
    object["local_time"] = record.when.time_since_epoch().count();
    object["mode"] = name_of(record.mode, mode_names);
    object["number"] = record.number;
    object["time_ms"] = record.time.count();
    object["steps"] = record.steps;
    object["balls"] = record.balls;
    object["score"] = record.score;
    object["most"] = record.most;
    object["custom"] = record.is_custom;
    if (record.mode == Mode::adventure) object["stars"] = record.stars;
    json::write_aids(record.aids, object);

    json::Array& earned = object["earned"].emplace_array();
    for (const Achievement each : record.earned)
        earned.emplace_back(name_of(each, achievement_names));
    return object;
}

Record record_from(const json::Field& field) {
    const auto count = [&](std::string_view name) {
        return field[name].integer(0, json::most_steps);
    };

    Record record{field["id"].natural(), field["maze"].natural(),
                  field.accept(json::grid_from(field))};
    record.when = LocalTime{std::chrono::seconds{field["local_time"].integer(0, year_10000)}};
    record.mode = field["mode"].choice<Mode>(mode_names);
    record.number = static_cast<int>(field["number"].integer(0, json::highest_number));
    record.time = Millis{field["time_ms"].integer(0, json::latest_time)};
    record.steps = static_cast<std::size_t>(count("steps"));
    record.balls = static_cast<std::size_t>(count("balls"));
    record.most = field["most"].integer(1, json::most_steps);
    record.score = field["score"].integer(0, record.most);
    record.is_custom = field["custom"].flag();
    record.aids = json::aids_from(field);
    if (record.mode == Mode::adventure) {
        record.number = static_cast<int>(field["number"].integer(1, last_level));
        record.stars = static_cast<int>(field["stars"].integer(0, Stars::most));
    }

    const json::Field earned = field["earned"];
    for (std::size_t i = 0; i < earned.size(); ++i)
        record.earned.push_back(earned.at(i).choice<Achievement>(achievement_names));
    return record;
}

}  // namespace

std::string write_records(const Records& records) {
    json::Value file = records_format.header();
    if (std::ranges::count(records, Mode::adventure, &Record::mode) == 0)
        file.get_object()["version"] = 1;  // which earlier releases can open
    json::Array& runs = file.get_object()["runs"].emplace_array();
    for (const Record& record : records) runs.push_back(to_json(record));
    return json::pretty(file);
}

Result<Records> read_records(std::string_view text) {
    return json::read(text, records_format, [](const json::Field& file) {
        const json::Field runs = file["runs"];
        Records records;
        for (std::size_t i = 0; i < runs.size(); ++i) records.push_back(record_from(runs.at(i)));
        return records;
    });
}

}  // namespace smartmaze
