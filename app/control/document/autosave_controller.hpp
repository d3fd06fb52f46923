#pragma once

#include "app/control/controller.hpp"
#include "app/control/document/document_controller.hpp"
#include "app/storage/autosave_store.hpp"

namespace smartmaze {

/// Keeps the open maze, its run and every unsaved drawing on disk, and restores them at the start.
class AutosaveController : Controller {
public:
    AutosaveController(const GameState& state, Feedback& feedback, TaskRunner& tasks,
                       Prompts& prompts, DocumentController& documents, const Clock& clock,
                       const std::string& data_folder)
        : Controller{state, feedback}, tasks_{tasks}, prompts_{prompts},
          documents_{documents}, clock_{clock}, store_{data_folder} {}

    static constexpr std::size_t most_earlier_drawings = 20;

    /// Opens what was open, with the rest behind it in the history. False if there was nothing.
    bool restore();

    /// Schedules a save, since something may have changed.
    void schedule();
    /// Saves if it is due. That is never in answer to a key, which must stay quick.
    void tick();
    std::optional<Millis> delay() const;
    /// Saves now if a save is scheduled, since no tick may come for a while.
    void save_if_scheduled();
    /// Saves now, and waits. False if anything could not be saved.
    bool flush();
    /// The same without showing progress, for when the system is waiting for an answer.
    bool flush_without_dialog();

private:
    bool is_all_saved();
    void save();
    AutosaveEntry entry_for(const Document& document) const;

    TaskRunner& tasks_;
    Prompts& prompts_;
    DocumentController& documents_;
    const Clock& clock_;
    AutosaveStore store_;
    std::optional<Millis> due_;
    std::optional<Millis> check_due_;  ///< When to see whether the latest save was written.
    std::vector<std::shared_ptr<const Document>> copies_;  ///< Kept, so that each is made once.
    bool warned_ = false;
    /// Until all that was recovered is open, a save would remove the files of the rest.
    bool has_restored_ = false;
};

}  // namespace smartmaze
