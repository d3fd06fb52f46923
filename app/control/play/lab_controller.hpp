#pragma once

#include "app/control/play/replay_controller.hpp"

namespace smartmaze {

/// Records a generator, a solver or someone's program at work on the open maze, for the replay's
/// controller to play.
class LabController : Controller {
public:
    LabController(const GameState& state, Feedback& feedback, std::optional<LabState>& lab,
                  TaskRunner& tasks, Prompts& prompts, Dialogs& dialogs,
                  DocumentController& documents, ReplayController& replay, const Clock& clock)
        : Controller{state, feedback}, lab_{lab}, tasks_{tasks}, prompts_{prompts},
          dialogs_{dialogs}, documents_{documents}, replay_{replay}, clock_{clock} {}

    void watch_generator();
    void watch_solver();
    void compare_solvers();
    /// This is the only place where the window starts a program, and only the one that is typed.
    void run_program();
    void race_program();

private:
    void watch(Solver solver);
    void show(Maze maze, decltype(LabState::subject) subject, Trace trace);

    std::optional<LabState>& lab_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    Dialogs& dialogs_;
    DocumentController& documents_;
    ReplayController& replay_;
    const Clock& clock_;

    // The last answers, for the next time.
    std::optional<std::size_t> algorithm_;
    std::size_t solver_ = 0;
    std::string command_;
    std::string folder_;
    std::size_t time_limit_ = 0;
    std::optional<Document> finished_run_;
};

}  // namespace smartmaze
