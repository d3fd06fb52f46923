sources_in(sources pictures/*.cpp)
add_library(smartmaze_pictures STATIC ${sources})
set_source_files_properties(pictures/nanosvg.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(smartmaze_pictures
    PRIVATE opencv nanosvg webp GIF::GIF TIFF::TIFF JPEG::JPEG PNG::PNG PUBLIC smartmaze_view)

sources_in(sources storage/*.cpp)
add_library(smartmaze_storage STATIC ${sources})
target_link_libraries(smartmaze_storage PUBLIC smartmaze_pictures Threads::Threads)

sources_in(sources programs/*.cpp)
add_library(smartmaze_programs STATIC ${sources})
target_link_libraries(smartmaze_programs PUBLIC smartmaze_storage)

sources_in(sources cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main_${platform}\\.cpp$")
add_library(smartmaze_commands STATIC ${sources})
target_link_libraries(smartmaze_commands PUBLIC smartmaze_programs PRIVATE cli11 Threads::Threads)
target_compile_definitions(smartmaze_commands PRIVATE SMARTMAZE_VERSION="${PROJECT_VERSION}")

add_executable(smartmaze-cli cli/main_${platform}.cpp)
target_link_libraries(smartmaze-cli PRIVATE smartmaze_commands)
if(WIN32)
    target_link_options(smartmaze-cli PRIVATE -municode)
endif()

sources_in(sources control/*.cpp)
add_library(smartmaze_control STATIC ${sources})
target_link_libraries(smartmaze_control PUBLIC
    smartmaze_programs smartmaze_sound smartmaze_client smartmaze_hosting)

add_library(smartmaze_desktop STATIC desktop/game_window.cpp)
target_link_libraries(smartmaze_desktop PUBLIC smartmaze_control smartmaze_window)

add_executable(smartmaze WIN32 desktop/application.cpp desktop/main_${platform}.cpp)
target_link_libraries(smartmaze PRIVATE smartmaze_desktop)
