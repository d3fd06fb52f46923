#include "tests/gui/window.hpp"

#include "tests/gui/msaa_windows.hpp"

namespace smartmaze::test {

std::string accessible_name_of_focus() {
    return read_through_msaa(GetFocus(), OBJID_CLIENT, CHILDID_SELF).name;
}

std::string accessible_help_of_focus() {
    return read_through_msaa(GetFocus(), OBJID_CLIENT, CHILDID_SELF).help;
}

}  // namespace smartmaze::test
