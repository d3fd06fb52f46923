#include <wx/init.h>

#include <wx/utils.h>
#include <catch2/catch_session.hpp>

int main(int argc, char** argv) {
    const wxInitializer wx;
    wxSetEnv("SMARTMAZE_FIND_AT", ",");  // so that no test looks for games on a real network
    return Catch::Session{}.run(argc, argv);
}
