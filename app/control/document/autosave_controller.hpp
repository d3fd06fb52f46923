#pragma once

#include <map>

#include "app/control/control_context.hpp"
#include "app/storage/autosave_store.hpp"

namespace smartmaze {

/// Keeps the open maze, its run and every unsaved drawing on disk, and brings them back.
class AutosaveController {
public:
    static constexpr std::size_t most_earlier_drawings = 20;

    AutosaveController(ControlContext& context, const std::string& data_folder)
        : context_{context}, state_{context.state}, store_{data_folder} {}

    /// Opens what was open, with the rest behind it in the history. False if there was nothing.
    bool restore();

    /// Something may have changed.
    void touch();

    /// Saves if it is due, which is never in answer to a key.
    void tick();
    std::optional<Millis> delay() const;

    /// Saves now if it would soon, since no tick may come for a while.
    void hurry();

    /// Saves now, and waits. False if anything could not be kept.
    bool flush();

private:
    void save();
    AutosaveEntry keep(Document& document);

    ControlContext& context_;
    GameState& state_;
    AutosaveStore store_;
    std::optional<Millis> due_;
    std::optional<Millis> check_due_;  ///< To learn whether the latest save was written.
    std::vector<std::shared_ptr<const Document>> sheets_;  ///< Copies, so that each is made once.
    bool warned_ = false;
};

}  // namespace smartmaze
