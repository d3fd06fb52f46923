#include <cstdlib>

#include "view/text/system_locale.hpp"

namespace smartmaze {

/// In the order of POSIX. wxWidgets would first build its table of every language, which is a
/// quarter of the command line's start-up.
std::string system_locale() {
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* const value = std::getenv(name);
        if (value == nullptr || *value == '\0') continue;

        // A locale may go on with an encoding and a modifier.
        const std::string locale = value;
        return locale.substr(0, locale.find_first_of(".@"));
    }
    return "";
}

}  // namespace smartmaze
