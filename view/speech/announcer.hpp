#pragma once

#include <wx/timer.h>

#include <string>

#include "model/settings/settings.hpp"
#include "view/speech/screen_reader.hpp"
#include "view/speech/self_voicing.hpp"

namespace smartmaze {

/// Decides when each message goes to the screen reader, or to the game's own voice while that is
/// on. At most one waits, and a newer one replaces it, so a held key builds no backlog of speech.
class Announcer : private wxTimer {
public:
    Announcer(wxWindow* maze, wxWindow* caption, SelfVoicing& voice, const Settings& settings)
        : reader_{maze, caption}, voice_{voice}, settings_{settings} {}

    void announce(const std::string& text);
    void describe_cell(const std::string& text) { reader_.describe_cell(text); }

    /// The focus is moving, as when a menu closes. A message sent now would be lost under the
    /// screen reader's own words, so it waits a moment.
    void wait_for_focus();

    /// Takes the last message out of the maze's name, where it would be read again with the focus.
    void forget_message();

    /// The maze is about to take the focus. A waiting message becomes its name, and is read then.
    void announce_on_focus();

private:
    void Notify() override;

    ScreenReader reader_;
    SelfVoicing& voice_;
    const Settings& settings_;
    std::string waiting_;
    std::string last_;
};

}  // namespace smartmaze
