find_package(Catch2 3 CONFIG REQUIRED)

# Everything that needs no display.
add_executable(smartmaze-tests
    support/fixtures.cpp
    support/main.cpp)
target_link_libraries(smartmaze-tests PRIVATE smartmaze_commands Catch2::Catch2)
target_compile_definitions(smartmaze-tests PRIVATE SMARTMAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME units COMMAND smartmaze-tests)
