#include "app/cli/terminal_game.hpp"

#include <boost/json/serialize.hpp>
#include <istream>
#include <ostream>
#include <set>

#include "app/cli/typed_commands.hpp"
#include "app/random_ids.hpp"
#include "app/stopwatch.hpp"
#include "app/storage/files.hpp"
#include "app/storage/levels.hpp"
#include "app/storage/maze_export.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/play/arrow_choice.hpp"
#include "model/play/walker_queries.hpp"
#include "model/text_utils.hpp"
#include "view/text/adventure_text.hpp"
#include "view/text/error_messages.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/piece_text.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

/// The way that a typed direction means among some ways. Up, right, down and left go as the arrow
/// keys do, but take the first of two without asking.
Direction resolve(const Grid& grid, Cell cell, const Links& ways, const TypedMove& typed) {
    const Direction direction = typed.direction;
    if (direction == Direction::outward)
        return ways.onward(direction).value_or(Link{direction, 0, 0}).direction;

    const Bearing arrow = bearing_at_top(direction);
    const auto ring_bearing = typed.is_by_compass ? grid.up_arrow_bearing(cell) : std::nullopt;
    if (ring_bearing) {
        const auto bearing = static_cast<Bearing>(eighth_of(arrow)) * 45;
        const auto turn_to = [&](Link way) {
            return is_stairs(way.direction)
                       ? 180
                       : std::abs(turn_between(bearing, grid.bearing(cell, way.direction)));
        };
        const auto* const nearest = std::ranges::min_element(ways, {}, turn_to);
        return nearest != ways.end() && turn_to(*nearest) <= 45 ? nearest->direction : direction;
    }
    if (direction > Direction::left || ways.towards(direction)) return direction;

    ArrowChoice choice = arrow_choice_for(grid, cell, ways, arrow, false);
    if (typed.is_by_compass)
        std::erase_if(choice.branches,
                      [](ArrowChoice::Branch branch) { return is_stairs(branch.way); });
    if (!choice.branches.empty()) return choice.branches.front().way;

    choice = slanting_choice_for(ways, arrow);
    return choice.branches.size() == 1 && !typed.is_pass ? choice.branches.front().way
                                                         : grid.direction_towards(cell, arrow);
}

class TerminalGame {
public:
    TerminalGame(Document document, Verbosity verbosity)
        : document_{std::move(document)}, verbosity_{verbosity} {
        const bool has_timed_pursuer =
            run().pursuer() && run().setup().pursuer_speed != PursuerSpeed::with_player;
        if (run().over() || !run().begun() || has_timed_pursuer) begin_run();
        document_.run.set_time_limit_scale(TimeLimitScale::no_limit);
        stopwatch_.stop_at(run().elapsed());
        said_ = sentences({introduction(), tr("Type help for the commands.")});
    }

    const std::string& last_message() const { return said_; }
    bool has_quit() const { return has_quit_; }

    const std::string& answer(std::string_view text) {
        const TypedLine line = parse_line(text);
        if (!line.error.empty()) return said_ = line.error;

        // At the start of a line "again" is all of the line before, and later the last command.
        std::vector<TypedCommand> commands;
        for (const TypedCommand& command : line.commands) {
            const auto* const keyword = std::get_if<Keyword>(&command);
            if (keyword == nullptr || *keyword != Keyword::again) {
                commands.push_back(command);
            } else if (commands.empty()) {
                commands = last_commands_;
            } else {
                commands.push_back(commands.back());
            }
        }
        if (commands.empty()) return said_ = tr("Nothing to do again.");

        last_commands_ = commands;
        return said_ = carry_out(commands, line.file);
    }

    std::string as_json() const {
        json::Array open;
        for (const Link exit : passable(maze(), run(), here(), maze().exits(here())))
            open.emplace_back(name_of(exit.direction, direction_names));

        json::Object object;
        object["position"] = json::to_json(here(), maze().grid);
        object["steps"] = run().steps();
        object["finished"] = run().finished();
        object["score"] = score_ ? score_->total() : 0;
        object["message"] = said_;
        object["open"] = std::move(open);
        object["goal"] =
            json::to_json(closest_destination(maze(), End::start, here()), maze().grid);
        return boost::json::serialize(object);
    }

private:
    const Maze& maze() const { return document_.maze; }
    const Run& run() const { return document_.run; }
    Cell here() const { return run().walker(walker_).cell(); }
    Narrator narrator() const { return {maze(), run(), walker_, verbosity_}; }

    std::optional<int> level() const {
        return run().mode() == Mode::adventure ? std::optional{run().setup().options.number}
                                               : std::nullopt;
    }

    /// Only for a maze with pieces.
    const PuzzleSolver& solver() {
        if (!solver_) solver_.emplace(maze());
        return *solver_;
    }

    std::string introduction() const {
        return sentences(
            {level() ? as_sentence(name_of_level(*level())) : "",
             level() ? opening_of(*level()) : "", describe_document(document_),
             maze().pieces.empty() ? ""
                                   : tr("It has puzzles. Type pieces for their places and rules."),
             narrator().where(here()), narrator().minotaur(), narrator().open_ways(here())});
    }

    /// Typed play has no time limit, and its pursuer waits for each move.
    void begin_run() {
        RunSetup setup = document_.make_run_setup(Progress::none());
        setup.pursuer_speed = PursuerSpeed::with_player;
        document_.run = Run{maze(), std::move(setup)};
        document_.run.set_time_limit_scale(TimeLimitScale::no_limit);
        stopwatch_.stop_at({});
        score_.reset();
        walker_ = End::start;
    }

    /// Walks that follow one another are told as one. A move that fails ends the line, and so does
    /// a snake's hiss.
    std::string carry_out(const std::vector<TypedCommand>& commands, const std::string& file) {
        std::string text;
        std::optional<Outcome> walked;
        const auto say = [&](const std::string& more) { text = sentences({text, more}); };
        const auto tell_walk = [&] {
            if (walked) say(describe(*std::exchange(walked, {})));
        };

        for (const TypedCommand& command : commands) {
            const auto* const typed = std::get_if<TypedMove>(&command);
            if (typed == nullptr) {
                tell_walk();
                say(carry_out(std::get<Keyword>(command), file));
            }
            for (int i = 0; typed != nullptr && i < typed->times && !(walked && run().over());
                 ++i) {
                const End walker = typed->is_partners ? End::goal : End::start;
                if (typed->is_pass || walker != walker_ || (walked && !walked->events.empty()))
                    tell_walk();
                if (walker == End::goal && !maze().is_for_two())
                    return sentences({text, tr("This maze is for one.")});
                walker_ = walker;
                const Outcome outcome = apply(move_from(*typed));
                if (!outcome.moved()) {
                    say(walked && outcome.kind == Outcome::Kind::bumped ? tr("Stopped by a wall.")
                                                                        : describe(outcome));
                    tell_walk();
                    return text;
                }
                if (outcome.kind != Outcome::Kind::walked) {
                    say(describe(outcome));
                } else if (walked) {
                    walked->extend(outcome);
                } else {
                    walked = outcome;
                }
                if (!narrator().hisses().empty()) {
                    tell_walk();
                    return text;
                }
            }
            if (has_quit_) break;
        }
        tell_walk();
        return text;
    }

    std::string carry_out(Keyword keyword, const std::string& file) {
        switch (keyword) {
        case Keyword::where: return narrator().where(here());
        case Keyword::look: return narrator().corridors(here());
        case Keyword::untried: return narrator().untried(here());
        case Keyword::ball: return narrator().nearest_ball(here());
        case Keyword::pieces: return pieces();
        case Keyword::hint: return hint();
        case Keyword::score:
            return score_ ? sentences(explain_score(*score_, true))
                          : tr("Finish the maze to get a score.");
        case Keyword::junction: return to_last_junction();
        case Keyword::undo: return describe(apply(Undo{}));
        case Keyword::repeat: return said_;
        case Keyword::restart:
            begin_run();
            return sentences({tr("Restarted."), narrator().open_ways(here())});
        case Keyword::new_maze: return new_maze();
        case Keyword::save: return save(file);
        case Keyword::quit: has_quit_ = true; return tr("Goodbye.");
        case Keyword::again:
        case Keyword::help: break;
        }
        return tr(
            "Move: u, d, l, r, n, e, s, w or any way that you are told of. Add a count, as in "
            "right 3, or put dash, drift or pass first. Join moves with full stops. Ask: where, "
            "look, untried, ball, pieces, hint, score. Also: junction, undo, again, repeat, "
            "restart, new, save, quit.");
    }

    /// Where they are, and then the rule of each kind.
    std::string pieces() const {
        std::set<PieceKind> kinds;
        for (const auto& [cell, piece] : maze().pieces) kinds.insert(piece.kind);

        std::vector said{describe_inventory(run().puzzle()), narrator().pieces_from(here())};
        for (const PieceKind kind : kinds) said.push_back(label_of(kind).help);
        return sentences(said);
    }

    std::string hint() {
        if (!run().over()) document_.run.add_aids({.hint = true});
        if (maze().pieces.empty())
            return narrator().hint(shortest_route(maze(), here(), maze().goals));
        if (run().over()) return narrator().ending();
        if (solver().is_past_limit()) return past_solver_limit_text();
        return narrator().hint(solver().solution_from(maze(), run().puzzle()));
    }

    Move move_from(const TypedMove& typed) const {
        const Links ways = typed.is_pass ? maze().grid.links(here()) : maze().exits(here());
        const Direction direction = resolve(maze().grid, here(), ways, typed);
        return typed.is_pass ? Move{Pass{direction}} : Move{Walk{direction, typed.stride}};
    }

    Outcome apply(Move move) {
        Outcome outcome = document_.run.apply(maze(), {move, walker_, stopwatch_.read()});
        if (!outcome.moved()) return outcome;

        stopwatch_.start();
        if (maze().is_for_two()) walker_ = outcome.entry.walker;
        if (run().finished()) {
            const auto shortest = shortest_solution(maze());
            score_ = score(run(), shortest ? shortest->steps : run().steps(), Scoring::untimed);
        }
        return outcome;
    }

    std::string describe(const Outcome& outcome) {
        std::string said = sentences({narrator().hisses(), narrator().describe_outcome(outcome)});
        if (!outcome.moved()) return said;
        if (run().is_caught_by_piece())
            return sentences({said, tr("Type undo to take back a move.")});
        if (!run().over() && !maze().pieces.empty() && solver().fewest_moves() &&
            solver().is_lost(run().puzzle()))
            return sentences({tr("There is no way to finish from here."),
                              tr("Type undo to take back a move."), said});
        if (!score_) return said;

        const auto par = level() ? par_of(maze(), run().setup()) : std::nullopt;
        if (!par) return sentences({said, describe_result(*score_, true)});
        return sentences(
            {said, describe_stars(stars_of(run(), *par)), tr("Type next, or restart.")});
    }

    std::string to_last_junction() {
        const auto cells = cells_with_untried_exits(maze(), run().walker(End::start), 1);
        return cells.empty() ? tr("No untried exits elsewhere.")
                             : describe(apply(Teleport{cells.front()}));
    }

    std::string new_maze() {
        solver_.reset();
        if (level()) {
            document_ = load_level(level_following(*level()).value_or(1));
            begin_run();
            return introduction();
        }

        Recipe recipe = document_.recipe.value_or(Recipe{});
        recipe.seed = random_seed();
        if (check_recipe(maze().grid, recipe)) recipe = {.seed = recipe.seed};

        document_ = Document{generate(Maze{maze().grid}, recipe)};
        document_.recipe = recipe;
        begin_run();
        return introduction();
    }

    /// It writes over no file but the maze's own.
    std::string save(std::string path) {
        const auto is_taken = [&] {
            std::error_code ignored;
            return std::filesystem::exists(to_path(path), ignored) &&
                   !std::filesystem::equivalent(to_path(path), to_path(document_.file), ignored);
        };
        if (path.empty()) path = document_.file;
        for (int number = 1; path.empty(); ++number) {
            path = "maze" + std::to_string(number) + ".smaze";
            if (is_taken()) path.clear();
        }
        if (extension_of(path) != ".smaze") path += ".smaze";
        if (is_taken()) return tr("{0} exists already. Type save and another name.", path);

        if (const auto error = export_file(document_, path, Format::smaze, {}, Progress::none()))
            return explain_not_saved(path, *error);
        document_.file = path;
        return tr("Saved {0}.", path);
    }

    Document document_;
    const Verbosity verbosity_;
    Stopwatch stopwatch_{steady_time};
    End walker_ = End::start;  ///< The one that moved last.
    std::optional<PuzzleSolver> solver_;
    std::optional<Score> score_;
    std::vector<TypedCommand> last_commands_;
    std::string said_;
    bool has_quit_ = false;
};

}  // namespace

void play(Document document, const Options& options, Streams streams) {
    constexpr std::size_t braille_cells = 40;
    TerminalGame game{std::move(document), options.brief ? Verbosity::brief : Verbosity::normal};
    const auto print = [&](const std::string& message) {
        for (const std::string_view line : wrap(message, options.brief ? braille_cells : SIZE_MAX))
            streams.out << line << '\n';
        streams.out.flush();
    };
    if (!options.json) print(game.last_message());

    for (std::string line; !game.has_quit() && std::getline(streams.in, line);) {
        const std::string& message = game.answer(decode_text(line));
        if (options.json) {
            streams.out << game.as_json() << std::endl;
        } else {
            print(message);
        }
    }
}

}  // namespace smartmaze::cli
