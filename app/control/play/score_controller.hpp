#pragma once

#include <map>

#include "app/control/control_context.hpp"
#include "app/storage/record_store.hpp"

namespace smartmaze {

/// Scores a run when it is finished, and puts it in the records.
class ScoreController {
public:
    ScoreController(ControlContext& context, RecordStore& store)
        : context_{context}, state_{context.state}, store_{store} {}

    /// Reads the records again, since another window may have added to them.
    void load();

    /// Marks any aid in use, and scores a finished run that has no score. One that was finished
    /// when it was opened is not recorded.
    void update();

private:
    void report_load_error();
    void mark_aids();
    void record();

    /// Nothing if the player cancelled it.
    std::optional<std::uint64_t> hash_of_maze();

    ControlContext& context_;
    GameState& state_;
    RecordStore& store_;
    bool had_load_error_ = false;
    std::uint64_t wins_seen_ = 0;
    std::optional<std::uint64_t> unscored_revision_;  ///< The player cancelled its scoring.
    std::optional<std::pair<std::uint64_t, Aids>> remembered_;  ///< For this revision.

    /// By fingerprint, so that opening an earlier save of a maze does not wipe its marks.
    std::map<std::uint64_t, Aids> aids_used_;
};

}  // namespace smartmaze
