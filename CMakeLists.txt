cmake_minimum_required(VERSION 3.25)
project(SmartMaze VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/options.cmake)
include(cmake/libraries.cmake)
include(cmake/embed.cmake)
include(cmake/languages.cmake)
include(cmake/sources.cmake)

add_subdirectory(model)
add_subdirectory(view)
add_subdirectory(app)
add_subdirectory(app/client)
add_subdirectory(app/hosting)
add_subdirectory(app/server)
add_subdirectory(resources)
include(cmake/install.cmake)

# Catch2 is there once scripts/test has fetched it; the game alone does not need it.
option(SMARTMAZE_TESTS "Build the tests" OFF)
if(SMARTMAZE_TESTS)
    enable_testing()
    add_compile_options(-O1) # the tests build a third faster, and run as fast
    add_subdirectory(tests)
    add_subdirectory(tests/online)
endif()
