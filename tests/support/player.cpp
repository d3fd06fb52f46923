#include "tests/support/player.hpp"

#include "app/control/input/key_actions.hpp"
#include "app/storage/levels.hpp"
#include "model/formats/json/smaze.hpp"
#include "view/book/page_preview.hpp"

namespace smartmaze::test {

bool ScriptedPresenter::ask(FormSpec& spec) {
    if (in_form) in_form();
    if (answers.empty() && typed && spec.fields.size() == 1) answers.push_back({*typed});
    if (answers.empty()) return false;

    for (std::size_t i = 0; i < answers.front().size(); ++i) {
        FormField& question = spec.fields.at(i);
        question.text = answers.front()[i];
        question.chosen = static_cast<std::size_t>(
            std::ranges::find(question.choices, question.text) - question.choices.begin());
    }
    answers.pop_front();
    return true;
}

bool ScriptedPresenter::print(const Book& book) {
    for (const BookPage& page : book.pages) pages.push_back(preview_of(book, page, book.paper * 6));
    return true;
}

Player::Player(const std::string& data_folder, bool is_first_launch,
               const std::optional<std::string>& file)
    : game{state,
           window,
           data_folder.empty() ? folder.path() : data_folder,
           {[this] { return now; }, [this] { return today; }}} {
    sets(Setting::language, Language::en);
    if (!is_first_launch) sets(Setting::tutorial_offered, true);
    game.start(file);
}

Player::Player(const FirstLaunch& launch) : Player{launch.data_folder, true, launch.file} {}

Player::Player(std::string_view drawing, const std::string& data_folder)
    : Player{data_folder, false, std::nullopt} {
    if (drawing.empty()) return;
    window.clipboard = std::string{drawing};
    does(Action::paste);
    state.documents.history = {};
}

std::string Player::does(const Intent& intent) {
    window.reply = {};
    game.handle(intent);
    return window.reply.text;
}

std::string Player::presses(const std::vector<Key>& keys) {
    window.reply = {};
    for (const Key& key : keys) {
        if (const auto action = action_for_key(state, key, true)) does(KeyPress{*action});
    }
    return window.reply.text;
}

std::string Player::walks_to(Cell cell) {
    const Route route = shortest_route(state.maze(), state.focus(), std::array{cell});
    for (std::size_t i = 1; i < route.size(); ++i)
        does(Go{state.maze().exits(route[i - 1]).to(route[i])->direction});
    return window.reply.text;
}

std::string Player::opens_level(int level) {
    window.clipboard = write_smaze(load_level(level));
    return does(Action::paste);
}

std::string Player::fetches_balls_and_finishes() {
    return takes(
        PuzzleSolver{state.maze(), state.run().setup().ball_cells()}.solution(state.maze()));
}

std::string Player::walks_to_goal() {
    const Maze& maze = state.maze();
    if (maze.pieces.empty()) return walks_to(maze.goals.front());
    return takes(PuzzleSolver{maze}.solution_from(maze, state.run().puzzle()));
}

std::string Player::takes(const std::vector<Turn>& turns) {
    for (const Turn& turn : turns) {
        if (turn.walker != state.end()) does(Action::swap_walker);
        does(Go{turn.links.front().direction});
    }
    return window.reply.text;
}

void Player::idles(Millis time) {
    for (const Millis end = now + time; now < end;)
        waits(std::min(window.wake.value_or(time), end - now));
}

std::string Player::waits(Millis time) {
    window.reply = {};
    now += time;
    game.wake();
    return window.reply.text;
}

}  // namespace smartmaze::test
