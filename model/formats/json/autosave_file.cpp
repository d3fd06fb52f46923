#include "model/formats/json/autosave_file.hpp"

#include "model/formats/json/run_json.hpp"

namespace smartmaze {
namespace {

constexpr json::Format autosave_format{
    "smartmaze-autosave",
    1,
    {"documents.run.journal", "documents.run.ghost", "documents.run.bookmarks"}};

}  // namespace

std::string write_autosave(const std::vector<AutosaveEntry>& documents) {
    json::Value file = autosave_format.header();
    json::Array& list = file.get_object()["documents"].emplace_array();
    for (const AutosaveEntry& kept : documents) {
        json::Object& entry = list.emplace_back(nullptr).emplace_object();
        entry["stamp"] = kept.copy->autosave_id;
        entry["file"] = kept.file;
        entry["unsaved_edits"] = kept.unsaved_edits;
        entry["was_opened"] = kept.was_opened;
        entry["run"] = json::to_json(kept.log, kept.copy->maze.grid);
    }
    return json::pretty(file);
}

Result<AutosaveContent> read_autosave(std::string_view text, const MazeReader& read_maze,
                                      Progress& progress) {
    return json::read(text, autosave_format, [&](const json::Field& file) {
        const json::Field list = file["documents"];
        AutosaveContent content;
        for (std::size_t i = 0; i < list.size(); ++i) {
            const json::Field entry = list.at(i);
            const std::uint64_t autosave_id = entry["stamp"].natural();

            auto maze = read_maze(autosave_id);
            if (!maze) continue;

            Document& document = content.documents.emplace_back(*std::move(maze));
            document.autosave_id = autosave_id;
            document.file = entry["file"].text();
            document.unsaved_edits = entry["unsaved_edits"].flag();
            if (const auto opened = entry.find("was_opened")) document.was_opened = opened->flag();
            try {
                json::replay(entry["run"], document.maze, document.run, progress);
            } catch (const json::ReadError& thrown) {
                if (thrown.error.code == ErrorCode::newer_version) throw;
                content.run_error = thrown.error;
            }
        }
        return content;
    });
}

}  // namespace smartmaze
