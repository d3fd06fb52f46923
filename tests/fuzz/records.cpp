#include "model/formats/json/records_file.hpp"
#include "model/play/mode_presets.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

void check_records(std::string_view bytes) {
    const auto read = read_records(bytes);
    if (!read) return;

    const auto copy = read_records(write_records(*read));
    expect(copy && *copy == *read, "records read back the same");

    for (const Record& record : *read) {
        expect(record.percent() >= 0 && record.percent() <= 100, "a score is in its range");
        expect(!is_new_best(record, *read), "no run beats the best of all");
    }
    expect(personal_bests(*read).size() <= read->size() && mazes_completed(*read) <= read->size(),
           "no total exceeds the runs");
    const ModePreset next = journey_preset(journey_level(*read), 1);
    expect(!check_recipe(next.grid, next.recipe), "the journey can go on");
}

Texts sample_records() {
    Records all;
    Texts texts{write_records(all)};
    for (const Document& document : sample_documents()) {
        const Run& run = document.run;
        Record record{all.size(), ~all.size(), document.maze.grid};
        record.when = LocalTime{std::chrono::days{20'000}};
        record.mode = run.mode();
        record.number = 1;
        record.time = run.elapsed();
        record.steps = run.steps();
        record.score = 700;
        record.most = 1000;
        record.aids = run.aids();
        record.earned = {Achievement::first_maze, Achievement::ghost_buster};
        all.push_back(record);
        texts.push_back(write_records({record}));
    }
    texts.push_back(write_records(all));
    return texts;
}

}  // namespace

Target records() {
    Target target{{{check_records, sample_records()}}, {"used_hint", "used_solution"}};
    target.learn(shape_names);
    target.learn(mode_names);
    target.learn(achievement_names);
    return target;
}

}  // namespace smartmaze::fuzz
