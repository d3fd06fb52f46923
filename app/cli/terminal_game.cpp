#include "app/cli/terminal_game.hpp"

#include <boost/json/serialize.hpp>
#include <istream>
#include <ostream>

#include "app/stopwatch.hpp"
#include "app/storage/files.hpp"
#include "model/formats/json/maze_json.hpp"
#include "model/play/arrow_choice.hpp"
#include "model/play/walker_queries.hpp"
#include "model/text_utils.hpp"
#include "view/text/maze_summary.hpp"
#include "view/text/narrator.hpp"
#include "view/text/score_text.hpp"
#include "view/text/translate.hpp"

namespace smartmaze::cli {
namespace {

using Words = std::vector<std::string_view>;

class TerminalGame {
public:
    explicit TerminalGame(Document& document) : maze_{document.maze}, run_{document.run} {
        const bool has_timed_pursuer =
            run_.pursuer() && run_.setup().pursuer_speed != PursuerSpeed::with_player;
        if (run_.over() || !run_.begun() || has_timed_pursuer) {
            RunSetup setup = document.make_run_setup(Progress::none());
            setup.pursuer_speed = PursuerSpeed::with_player;
            run_ = Run{maze_, std::move(setup)};
        }
        run_.set_time_limit_scale(TimeLimitScale::no_limit);  // typed play has no time limit
        stopwatch_.stop_at(run_.elapsed());
    }

    std::string opening() const {
        return sentences({narrator_.where(here()), narrator_.open_ways(here()),
                          tr("Type help for the commands.")});
    }

    std::string answer(const Words& words) {
        if (const auto move = move_from(words)) return make(*move);

        const std::string_view word = words.size() == 1 ? words[0] : "?";
        if (word == "where" || words.empty()) return narrator_.where(here());
        if (word == "look") return narrator_.corridors(here());
        if (word == "untried") return narrator_.untried(here());
        if (word == "hint") return narrator_.hint(shortest_route(maze_, here(), maze_.goals));
        if (word == "ball") return narrator_.nearest_ball(here());
        if (word == "undo") return make(Undo{});
        if (word == "score" && score_) return sentences(explain_score(*score_, true));
        if (word == "score") return tr("Finish the maze to get a score.");
        if (word == "junction") return to_last_junction();
        if (word == "quit") return tr("Goodbye.");
        return sentences({word == "help" ? "" : tr("That is not a command."),
                          tr("Move: up, down, left, right or any way that you are told of, alone "
                             "or after dash, drift or pass. "
                             "Ask: where, look, untried, ball, hint, score. Also: junction, undo, "
                             "help, quit.")});
    }

    std::string as_json(const std::string& message) const {
        json::Object object;
        object["position"] = json::to_json(here(), maze_.grid);
        object["steps"] = run_.steps();
        object["finished"] = run_.finished();
        object["score"] = score_ ? score_->total() : 0;
        object["message"] = message;
        return boost::json::serialize(object);
    }

private:
    Cell here() const { return run_.walker(End::start).cell(); }

    /// A direction by its fixed name, or by the word that the narration uses for it.
    std::optional<Direction> direction_from(std::span<const std::string_view> words) const {
        std::string spaced{words[0]};
        std::string hyphenated{words[0]};
        for (const std::string_view word : words.subspan(1)) {
            (spaced += ' ') += word;
            (hyphenated += '-') += word;
        }

        for (const std::string_view name : direction_names) {
            const auto direction = named<Direction>(name, direction_names).value();
            if (hyphenated == name || spaced == narrator_.word_for(here(), direction))
                return direction;
        }
        return std::nullopt;
    }

    /// Up, right, down and left take the first way that the arrow key could mean.
    Direction resolve_direction(Direction direction, const Links& exits) const {
        if (direction == Direction::outward)
            return exits.onward(direction).value_or(Link{direction, 0, 0}).direction;
        if (direction > Direction::left || exits.towards(direction)) return direction;

        const Bearing arrow = bearing_at_top(direction);
        const ArrowChoice choice = arrow_choice_for(maze_.grid, here(), exits, arrow, false);
        return choice.branches.empty() ? maze_.grid.direction_towards(here(), arrow)
                                       : choice.branches.front().way;
    }

    std::optional<Move> move_from(const Words& words) const {
        if (words.empty()) return std::nullopt;
        if (const auto direction = direction_from(words))
            return Walk{resolve_direction(*direction, maze_.exits(here()))};

        const auto direction =
            words.size() > 1 ? direction_from(std::span{words}.subspan(1)) : std::nullopt;
        if (!direction) return std::nullopt;

        if (words[0] == "pass")
            return Pass{resolve_direction(*direction, maze_.grid.links(here()))};
        if (const auto stride = named<Stride>(words[0], stride_names))
            return Walk{resolve_direction(*direction, maze_.exits(here())), *stride};
        return std::nullopt;
    }

    std::string to_last_junction() {
        const auto cells = cells_with_untried_exits(maze_, run_.walker(End::start), 1);
        return cells.empty() ? tr("No untried exits elsewhere.") : make(Teleport{cells.front()});
    }

    std::string make(Move move) {
        const Outcome outcome = run_.apply(maze_, {move, End::start, stopwatch_.read()});
        if (outcome.moved()) stopwatch_.start();
        if (!outcome.moved() || !run_.finished()) return narrator_.describe_outcome(outcome);

        score_ = score(run_, moves_in(solve(maze_)).value_or(run_.steps()), Scoring::untimed);
        return sentences({narrator_.describe_outcome(outcome), describe_result(*score_, true)});
    }

    const Maze& maze_;
    Run& run_;
    Narrator narrator_{maze_, run_, End::start};
    Stopwatch stopwatch_{steady_time};
    std::optional<Score> score_;
};

}  // namespace

void play(Document& document, bool as_json, Streams streams) {
    TerminalGame game{document};
    if (!as_json)
        streams.out << sentences({describe_document(document), game.opening()}) << std::endl;

    for (std::string line; std::getline(streams.in, line);) {
        const std::string command = normalize_input(decode_text(line));
        const std::string message = game.answer(split(command, " \t"));
        streams.out << (as_json ? game.as_json(message) : message) << std::endl;
        if (command == "quit") break;
    }
}

}  // namespace smartmaze::cli
