#pragma once

#include "view/intent.hpp"

namespace smartmaze {

/// Binds a set of controls to the game: they show the state, and report intents.
class Bindings {
public:
    Bindings(const GameState& shown, IntentHandler reporter)
        : state{shown}, report{std::move(reporter)} {}

    /// Calls write(read()) whenever the value has changed, so that a refresh does not disturb
    /// what a player is typing.
    template <class Read, class Write>
    void bind(Read read, Write write) {
        std::optional<std::invoke_result_t<Read>> shown;
        updates_.push_back([=](bool always) mutable {
            auto value = read();
            if (always || shown != value) write(value);
            shown = std::move(value);
        });
    }

    void refresh() const { update(false); }

    /// Also puts back what a control shows, in case the game has refused it.
    void revert() const { update(true); }

    const GameState& state;
    const IntentHandler report;

private:
    void update(bool always) const {
        for (const auto& each : updates_) each(always);
    }

    std::vector<std::function<void(bool always)>> updates_;
};

}  // namespace smartmaze
