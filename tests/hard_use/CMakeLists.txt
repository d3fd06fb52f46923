# The real programs, used as hard as the design allows for. Linux only.
add_executable(smartmaze-kill-tests kills_linux.cpp)
target_link_libraries(smartmaze-kill-tests PRIVATE Catch2::Catch2WithMain)
target_compile_definitions(smartmaze-kill-tests PRIVATE
    SMARTMAZE_CLI="$<TARGET_FILE:smartmaze-cli>")
add_dependencies(smartmaze-kill-tests smartmaze-cli)
add_test(NAME hard-use-kills COMMAND smartmaze-kill-tests)

add_test(NAME hard-use-failed-saves
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/failed_saves.sh $<TARGET_FILE:smartmaze-cli>)
add_test(NAME hard-use-limits COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/limits.sh
    $<TARGET_FILE:smartmaze-cli> $<TARGET_FILE:smartmaze-server>)

add_executable(smartmaze-shortage-tests shortage_linux.cpp)
target_link_libraries(smartmaze-shortage-tests PRIVATE test_player)
add_test(NAME hard-use-shortage COMMAND smartmaze-shortage-tests)

add_executable(smartmaze-memory-tests memory_linux.cpp)
target_link_libraries(smartmaze-memory-tests PRIVATE
    online_fixtures smartmaze_client smartmaze_hosting Catch2::Catch2WithMain)
target_compile_definitions(smartmaze-memory-tests PRIVATE
    SMARTMAZE_CLI="$<TARGET_FILE:smartmaze-cli>")
add_dependencies(smartmaze-memory-tests smartmaze-cli)
add_test(NAME hard-use-memory COMMAND smartmaze-memory-tests)
