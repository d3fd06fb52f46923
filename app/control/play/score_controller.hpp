#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"
#include "app/storage/record_store.hpp"

namespace smartmaze {

/// Scores a run when it is finished, and adds it to the records.
class ScoreController : Controller {
public:
    ScoreController(const GameState& state, Feedback& feedback, ScoreState& scores,
                    TaskRunner& tasks, Prompts& prompts, DocumentController& documents,
                    RecordStore& store, const Clocks& clocks)
        : Controller{state, feedback}, scores_{scores}, tasks_{tasks}, prompts_{prompts},
          documents_{documents}, store_{store}, clocks_{clocks} {
        documents.subscribe([this](DocumentChange change) { on_change(change); });
    }

    /// Reads the records again, since another window may have added to them.
    void load();
    /// Has the run scored again, as after a change of the way of scoring.
    void forget_score() {
        scores_.score.reset();
        scores_.stars.reset();
        scores_.stars_before.reset();
    }

    /// Marks any help in use, and scores a finished run that has no score. One that was already
    /// finished when it was opened is not recorded.
    void update();

private:
    void on_change(DocumentChange change) {
        if (change == DocumentChange::maze) forget_score();
    }
    void report_load_error();
    void mark_aids();
    void record();
    /// Nothing if the player cancelled it.
    std::optional<std::uint64_t> hash_of_maze();

    ScoreState& scores_;
    TaskRunner& tasks_;
    Prompts& prompts_;
    DocumentController& documents_;
    RecordStore& store_;
    const Clocks& clocks_;
    bool had_load_error_ = false;
    std::uint64_t wins_seen_ = 0;
    std::optional<std::uint64_t> unscored_revision_;  ///< The player cancelled its scoring.
    std::optional<std::pair<std::uint64_t, Aids>> last_marked_aids_;  ///< For this revision.
    /// By the maze's hash, so that opening an earlier save of a maze does not clear its marks.
    std::map<std::uint64_t, Aids> aids_used_;
};

}  // namespace smartmaze
