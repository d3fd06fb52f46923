#include "model/formats/json/autosave_file.hpp"
#include "model/formats/json/smaze.hpp"
#include "model/play/ghost.hpp"
#include "tests/fuzz/target.hpp"

namespace smartmaze::fuzz {
namespace {

/// Does what the game does with a run that it has just opened.
void play_on(Document document) {
    Run& run = document.run;
    const Maze& maze = document.maze;
    for (const Link link : maze.grid.links(run.walker(End::start).cell())) {
        run.apply(maze, {Walk{link.direction, Stride::drift}, End::start, run.elapsed()});
    }
    run.advance(run.elapsed() + std::chrono::seconds{1});

    const auto ghost = ghost_now(run, Scoring::timed);
    expect(!ghost || ghost->cell < maze.grid.cell_count(), "the ghost is in the maze");
    if (run.finished()) {
        const Route route = solve(maze, Progress::none());
        const Score points = score(run, route.empty() ? 0 : route.size() - 1, Scoring::timed);
        expect(points.total() >= 0 && points.total() <= points.most(), "a score is in its range");
    }
    expect_saves(document);
}

void check_save(std::string_view bytes) {
    const auto document = read_smaze(bytes);
    if (!document) return;
    expect_saves(*document);
    play_on(*document);
}

/// The mazes that an index can name, by their ids from 1.
std::optional<Document> sample_maze(std::uint64_t autosave_id) {
    static const std::vector<Document> samples = sample_documents();
    if (autosave_id == 0 || autosave_id > samples.size()) return std::nullopt;
    return Document{samples[autosave_id - 1].maze};
}

std::string index_of(const std::vector<Document>& documents) {
    std::vector<AutosaveEntry> kept;
    kept.reserve(documents.size());
    for (const Document& document : documents) {
        kept.push_back({std::make_shared<Document>(document), document.run.log(), document.file,
                        document.unsaved_edits, document.was_opened});
    }
    return write_autosave(kept);
}

void check_autosave(std::string_view bytes) {
    const auto content = read_autosave(bytes, sample_maze, Progress::none());
    if (!content) return;

    const std::string index = index_of(content->documents);
    const auto copy = read_autosave(index, sample_maze, Progress::none());
    expect(copy && index_of(copy->documents) == index, "an autosave reads back the same");
}

Texts sample_indexes() {
    std::vector<Document> documents = sample_documents();
    Texts texts;
    for (std::uint64_t autosave_id = 0; Document & document : documents) {
        document.autosave_id = ++autosave_id;
        texts.push_back(index_of({document}));
    }
    texts.push_back(index_of({documents[1], documents[0]}));
    return texts;
}

}  // namespace

Target saves() {
    Target target{{{check_save, sample_saves()}, {check_autosave, sample_indexes()}}};
    learn_words_of_saves(target);
    return target;
}

}  // namespace smartmaze::fuzz
