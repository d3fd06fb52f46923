#include <wx/init.h>

#include <catch2/catch_session.hpp>

int main(int argc, char** argv) {
    const wxInitializer wx;
    return Catch::Session{}.run(argc, argv);
}
