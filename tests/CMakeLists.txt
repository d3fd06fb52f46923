find_package(Catch2 3 CONFIG REQUIRED)

# Everything that needs no display.
add_executable(smartmaze-tests
    app/cli/commands_test.cpp
    app/storage/export_test.cpp
    app/storage/import_test.cpp
    model/formats/block_text_test.cpp
    model/formats/maze_picture_test.cpp
    model/formats/micromouse_test.cpp
    model/formats/post_text_test.cpp
    model/formats/smaze_test.cpp
    support/fixtures.cpp
    support/main.cpp)
target_link_libraries(smartmaze-tests PRIVATE smartmaze_commands Catch2::Catch2)
target_compile_definitions(smartmaze-tests PRIVATE SMARTMAZE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_test(NAME units COMMAND smartmaze-tests)

if(NOT WIN32)
    add_executable(write-saves model/formats/write_saves.cpp)
    target_link_libraries(write-saves PRIVATE smartmaze_model)
    add_test(NAME schema COMMAND ${CMAKE_COMMAND}
        -DWRITE_SAVES=$<TARGET_FILE:write-saves>
        -DSCHEMA=${PROJECT_SOURCE_DIR}/docs/smaze.schema.json
        -P ${CMAKE_CURRENT_SOURCE_DIR}/model/formats/schema_test.cmake)
endif()
