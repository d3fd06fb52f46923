#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/formats/picture/decoded_picture.hpp"
#include "model/settings/settings.hpp"
#include "model/settings/theme.hpp"

namespace smartmaze {

struct Preferences {
    Settings settings;
    SystemTheme system_theme;
    bool has_screen_reader = false;
    bool has_voice_for_this_launch = false;  ///< Whatever the setting says.
    bool is_voice_missing = false;  ///< It has failed, and is off until it is asked for again.
};

/// The player's own picture and music, if the files that the settings name could be used.
struct MediaState {
    std::shared_ptr<const DecodedPicture> picture;
    std::string music_file;
};

}  // namespace smartmaze
