#include "app/control/document/check_picture_maze.hpp"

#include "app/pictures/picture_reader.hpp"
#include "model/edit/pen_tools.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"

namespace smartmaze {

namespace {

/// One end put on the other makes them change places.
Result<Changes> changes_for(const Maze& maze, const Correction& correction) {
    if (const auto* const flip = std::get_if<FlipWallAt>(&correction))
        return flip_wall(maze, flip->cell, flip->link);

    const auto* const start = std::get_if<SetStartCell>(&correction);
    const Cell cell = start != nullptr ? start->cell : std::get<SetGoalCell>(correction).cell;
    if (start != nullptr && maze.is_goal(cell)) return Changes{SetEnds{cell, {maze.start}}};
    if (start == nullptr && cell == maze.start) return Changes{SetEnds{maze.goals.front(), {cell}}};
    return start != nullptr ? move_start(maze, maze.grid.point(cell))
                            : move_goal(maze, maze.grid.point(cell));
}

std::string apply_correction(Document& document, const Correction& correction) {
    Maze& maze = document.maze;
    auto changes = changes_for(maze, correction);
    if (!changes) return explain(changes.error());
    for (Change& change : *changes) apply_and_invert(maze, change);
    document.run = Run{maze};

    if (const auto* const flip = std::get_if<FlipWallAt>(&correction))
        return maze.is_open(flip->link) ? tr("Wall removed.") : tr("Wall added.");
    // The start is set first, so until the goal is too the words go on asking.
    if (std::holds_alternative<SetGoalCell>(correction)) document.ends_assumed = false;
    return std::holds_alternative<SetStartCell>(correction) ? tr("The start is set.")
                                                            : tr("The goal is set.");
}

}  // namespace

std::optional<Document> check_picture_maze(Document document, const PagePicture& picture,
                                           TaskRunner& tasks, Dialogs& dialogs, Prompts& prompts) {
    if (!document.is_unsure && !document.ends_assumed) return document;

    bool has_set_goal = false;
    PictureCheck check{picture.colour, document, whole_picture,
                       [&] { return describe_reading(document, maze_stats(document.maze)); },
                       [&](const Correction& correction) {
                           has_set_goal |= std::holds_alternative<SetGoalCell>(correction);
                           const std::string news = apply_correction(document, correction);
                           return sentences({news, describe_status(maze_stats(document.maze))});
                       }};
    while (const auto answer = dialogs.show_picture_check(check)) {
        const auto* const again = std::get_if<ReadAgain>(&*answer);
        if (again == nullptr) {
            if (solve(document.maze).empty() &&
                !prompts.confirm(tr("There is no route from the start to the goal."),
                                 tr("Play it anyway")))
                continue;
            document.ends_assumed = false;  // the player has agreed to them
            return document;
        }

        const auto in_picture = [&](Cell cell) {
            return document.to_picture.value()(document.maze.grid.centre(cell));
        };
        const PictureHints hints =
            has_set_goal ? PictureHints{in_picture(document.maze.start),
                                        in_picture(document.maze.goals.front()), again->crop}
                         : PictureHints{.crop = again->crop};
        auto other = tasks.run(tr("Opening…"), [&](Progress& progress) {
            return read_maze_picture(picture, hints, progress);
        });
        if (other && !*other) prompts.alert(explain(other->error()));
        if (!other || !*other) continue;
        document = *std::move(*other);
        check.crop = again->crop;
    }
    return std::nullopt;
}

}  // namespace smartmaze
