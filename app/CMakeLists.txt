add_library(smartmaze_storage STATIC
    storage/files.cpp
    storage/files_${platform}.cpp
    storage/maze_export.cpp
    storage/maze_import.cpp
    storage/pictures.cpp
    storage/settings_store.cpp)
target_link_libraries(smartmaze_storage PUBLIC smartmaze_view)

add_library(smartmaze_commands STATIC
    cli/commands.cpp
    cli/options.cpp
    cli/terminal_game.cpp)
target_link_libraries(smartmaze_commands PUBLIC smartmaze_storage PRIVATE cli11)
set_source_files_properties(cli/options.cpp PROPERTIES
    COMPILE_DEFINITIONS SMARTMAZE_VERSION="${PROJECT_VERSION}")

add_executable(smartmaze-cli cli/main_${platform}.cpp)
target_link_libraries(smartmaze-cli PRIVATE smartmaze_commands)
if(WIN32)
    target_link_options(smartmaze-cli PRIVATE -municode)
endif()
