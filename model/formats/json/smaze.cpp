#include "model/formats/json/smaze.hpp"

#include "model/formats/json/backdrop_json.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/formats/json/run_json.hpp"
#include "model/formats/json/setting_json.hpp"
#include "model/solve/difficulty_rating.hpp"
#include "model/text_utils.hpp"

namespace smartmaze {
namespace {

constexpr json::Format smaze_format{
    "smartmaze",
    2,
    {"maze.walls", "maze.drawn", "maze.cells", "run.journal", "run.ghost", "run.bookmarks"}};

std::map<Setting, int> appearance_from(const json::Field& field) {
    std::map<Setting, int> appearance;
    for (const SettingSpec& spec : all_settings()) {
        const auto value = spec.is_appearance ? field.find(spec.key) : std::nullopt;
        if (value) appearance[spec.id] = json::setting_from(spec, *value);
    }
    return appearance;
}

json::Object recipe_to_json(Recipe recipe) {
    json::Object object{{"algorithm", name_of(recipe.algorithm, algorithm_names)},
                        {"seed", recipe.seed}};
    if (recipe.loops > 0) object["loops"] = recipe.loops;
    if (recipe.difficulty) object["difficulty"] = *recipe.difficulty;
    if (recipe.puzzles) object["puzzles"] = true;
    if (recipe.weave > 0) object["weave"] = recipe.weave;
    return object;
}

Recipe recipe_from(const json::Field& field, const Grid& grid) {
    Recipe recipe{field["algorithm"].choice<Algorithm>(algorithm_names), field["seed"].natural()};
    if (const auto loops = field.find("loops"))
        recipe.loops = static_cast<int>(loops->integer(0, 100));
    if (const auto level = field.find("difficulty"))
        recipe.difficulty = static_cast<int>(level->integer(1, hardest_level));
    if (const auto puzzles = field.find("puzzles")) recipe.puzzles = puzzles->flag();
    if (const auto weave = field.find("weave"))
        recipe.weave = static_cast<int>(weave->integer(0, 100));
    if (const std::optional<Error> error = check_recipe(grid, recipe)) field.fail(*error);
    return recipe;
}

}  // namespace

std::string write_smaze(const Document& document, Progress& progress) {
    return write_smaze(document, document.appearance, progress);
}

std::string write_smaze(const Document& document, const std::map<Setting, int>& appearance,
                        Progress& progress) {
    std::string text;
    write_smaze(
        document, appearance, [&](std::string_view piece) { text += piece; }, progress);
    return text;
}

void write_smaze(const Document& document, const std::map<Setting, int>& appearance,
                 const TextSink& sink, Progress& progress) {
    json::Value value = smaze_format.header();
    json::Object& file = value.get_object();
    // Earlier releases can open a maze that needs nothing of version 2.
    if (document.maze.pieces.empty() && document.maze.grid.stored_cells() == nullptr)
        file["version"] = 1;
    if (!document.title.empty()) file["title"] = document.title;
    if (document.recipe) file["recipe"] = recipe_to_json(*document.recipe);
    if (!appearance.empty()) {
        json::Object& values = file["look"].emplace_object();
        for (const auto& [setting, chosen] : appearance)
            values[spec_of(setting).key] = json::to_json(spec_of(setting), chosen);
    }
    json::StreamedStringLists rows;
    file["maze"] = json::to_json(document.maze, rows, progress);
    if (document.run.is_worth_keeping())
        file["run"] = json::to_json(document.run.log(), document.maze.grid);
    if (document.backdrop) file["picture"] = json::to_json(*document.backdrop);
    json::write_pretty(value, rows, sink, progress);
}

Result<Document> read_smaze(std::string_view text, Progress& progress) {
    const auto document_from = [&](const json::Field& file) {
        Document document{json::maze_from(file["maze"], progress), progress};
        if (const auto title = file.find("title"))
            document.title = title->accept(parse_name(title->text()));
        if (const auto recipe = file.find("recipe"))
            document.recipe = recipe_from(*recipe, document.maze.grid);
        if (const auto appearance = file.find("look"))
            document.appearance = appearance_from(*appearance);
        if (const auto run = file.find("run"))
            json::replay(*run, document.maze, document.run, progress);
        if (const auto picture = file.find("picture"); picture && document.maze.grid.is_traced())
            document.backdrop = std::make_shared<const Backdrop>(json::backdrop_from(*picture));
        return document;
    };
    return json::read(text, smaze_format, document_from, progress);
}

}  // namespace smartmaze
