find_package(Catch2 3 CONFIG REQUIRED)

add_library(test_support STATIC support/fixtures.cpp support/photograph.cpp)
target_link_libraries(test_support PUBLIC smartmaze_storage smartmaze_canvas Catch2::Catch2)

# Everything that needs no display.
add_library(test_player OBJECT support/main.cpp support/player.cpp)
target_link_libraries(test_player PUBLIC test_support smartmaze_control)

sources_in(sources app/*_test.cpp app/*_windows.cpp model/*_test.cpp view/*_test.cpp)
add_executable(smartmaze-tests ${sources} support/music_files.cpp support/spectrum.cpp)
target_link_libraries(smartmaze-tests PRIVATE
    test_player smartmaze_commands smartmaze_gamepad smartmaze_sound sdl)
target_compile_definitions(smartmaze-tests PRIVATE SMARTMAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_executable(sample-mouse support/sample_mouse.cpp)
target_link_libraries(sample-mouse PRIVATE Threads::Threads)
add_dependencies(smartmaze-tests sample-mouse)
target_compile_definitions(smartmaze-tests PRIVATE SAMPLE_MOUSE="$<TARGET_FILE:sample-mouse>")
add_test(NAME units COMMAND smartmaze-tests)

if(NOT CMAKE_HOST_WIN32)
    add_test(NAME printing COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/printing/files_test.sh
        ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:smartmaze-cli>)
endif()

add_subdirectory(gui)
add_subdirectory(installer)

if(NOT WIN32)
    add_subdirectory(hard_use)

    sources_in(sources bench/*.cpp)
    add_executable(smartmaze-bench EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(smartmaze-bench PRIVATE test_support smartmaze_sound Threads::Threads)
    add_dependencies(smartmaze-bench smartmaze-cli sample-mouse)
    target_compile_definitions(smartmaze-bench PRIVATE SAMPLE_MOUSE="$<TARGET_FILE:sample-mouse>")

    sources_in(sources levels/*.cpp)
    add_executable(smartmaze-find-levels EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(smartmaze-find-levels PRIVATE smartmaze_model)

    add_executable(write-saves model/formats/write_saves.cpp)
    target_link_libraries(write-saves PRIVATE smartmaze_model)
    add_test(NAME schema COMMAND ${CMAKE_COMMAND}
        -DWRITE_SAVES=$<TARGET_FILE:write-saves>
        -DSCHEMA=${PROJECT_SOURCE_DIR}/docs/smaze.schema.json
        -P ${CMAKE_CURRENT_SOURCE_DIR}/model/formats/schema_test.cmake)
endif()
