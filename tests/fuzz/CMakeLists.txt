# A project of its own, since libFuzzer needs Clang. scripts/fuzz builds it.
cmake_minimum_required(VERSION 3.25)
project(SmartMazeFuzz LANGUAGES C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../..)
set(platform linux)
include(${root}/cmake/languages.cmake)
include(${root}/cmake/sources.cmake)

set(SMARTMAZE_DEPENDENCIES ${root}/build/dependencies/linux)
include(${root}/cmake/libraries.cmake)

sources_in(sources ${root}/model/*.cpp ${root}/app/pictures/*.cpp ${PROJECT_SOURCE_DIR}/*.cpp
    ${root}/view/painting/raster.cpp)
add_executable(smartmaze-fuzz ${sources})
set_source_files_properties(${root}/app/pictures/nanosvg.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(smartmaze-fuzz PRIVATE
    opencv nanosvg webp GIF::GIF TIFF::TIFF JPEG::JPEG PNG::PNG wxbase)
set_target_properties(smartmaze-fuzz PROPERTIES UNITY_BUILD ON)
target_include_directories(smartmaze-fuzz PRIVATE ${root})
target_compile_definitions(smartmaze-fuzz PRIVATE _GLIBCXX_ASSERTIONS)

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(smartmaze-fuzz PRIVATE -O1 -gline-tables-only ${sanitizers})
target_link_options(smartmaze-fuzz PRIVATE ${sanitizers})
