add_library(test_keyboard STATIC keyboard_${platform}.cpp)
target_link_libraries(test_keyboard PUBLIC test_support)

add_library(test_window STATIC window.cpp)
target_link_libraries(test_window PUBLIC test_keyboard smartmaze_desktop)

add_executable(smartmaze-window-bench EXCLUDE_FROM_ALL window_bench.cpp)
target_link_libraries(smartmaze-window-bench PRIVATE test_window)

add_executable(smartmaze-window-tests
    focus_${platform}.cpp memory_${platform}.cpp
    gamepad_test.cpp play_test.cpp random_use_test.cpp rebuild_test.cpp tab_walk_test.cpp)
target_link_libraries(smartmaze-window-tests PRIVATE test_window system_accessibility sdl)
add_test(NAME window COMMAND smartmaze-window-tests)

add_executable(smartmaze-voice-tests voice_test.cpp voice_recorder_${platform}.cpp)
target_link_libraries(smartmaze-voice-tests PRIVATE test_window system_speech)
if(WIN32)
    add_test(NAME voice COMMAND smartmaze-voice-tests)
else()
    add_test(NAME voice
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/voice_test.sh $<TARGET_FILE:smartmaze-voice-tests>)
endif()

add_executable(smartmaze-ear-tests by_ear_test.cpp race_test.cpp speech_listener_${platform}.cpp)
target_link_libraries(smartmaze-ear-tests PRIVATE test_keyboard Catch2::Catch2WithMain)
target_compile_definitions(smartmaze-ear-tests PRIVATE
    SMARTMAZE_PROGRAM="./$<TARGET_FILE_NAME:smartmaze>")
add_dependencies(smartmaze-ear-tests smartmaze)
add_test(NAME by-ear COMMAND smartmaze-ear-tests WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})

# Fontconfig and the audio libraries never free their caches. Random use checks the growth instead.
set_tests_properties(window PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)

# They share one keyboard.
set_tests_properties(window voice by-ear PROPERTIES RUN_SERIAL ON)

if(WIN32)
    target_sources(smartmaze-ear-tests PRIVATE end_session_windows.cpp)
    target_link_libraries(smartmaze-ear-tests PRIVATE oleacc)

    # Not among the programs, where Windows might load it in place of its own.
    add_library(uia_stand_in MODULE uia_stand_in_windows.cpp)
    set_target_properties(uia_stand_in PROPERTIES
        PREFIX "" OUTPUT_NAME UIAutomationCore LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

    # A program of its own, since the stand-in must be loaded before any window is made.
    add_executable(smartmaze-uia-tests uia_test_windows.cpp)
    target_link_libraries(smartmaze-uia-tests PRIVATE test_window system_accessibility)
    target_compile_definitions(smartmaze-uia-tests PRIVATE
        SMARTMAZE_UIA_STAND_IN="$<TARGET_FILE:uia_stand_in>")
    add_dependencies(smartmaze-uia-tests uia_stand_in)
    add_test(NAME uia COMMAND smartmaze-uia-tests)
    set_tests_properties(uia PROPERTIES RUN_SERIAL ON)

    if(CMAKE_CROSSCOMPILING)
        add_test(NAME race
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/race_test.sh ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
        set_tests_properties(race PROPERTIES RUN_SERIAL ON)
    endif()
else()
    pkg_check_modules(xtest REQUIRED IMPORTED_TARGET x11 xtst)
    pkg_check_modules(atspi REQUIRED IMPORTED_TARGET atspi-2 gobject-2.0)
    target_link_libraries(test_keyboard PRIVATE PkgConfig::xtest)
    add_executable(smartmaze-launch-bench EXCLUDE_FROM_ALL launch_bench_linux.cpp)
    target_link_libraries(smartmaze-launch-bench PRIVATE PkgConfig::xtest)
    target_sources(smartmaze-ear-tests PRIVATE start_test_linux.cpp)
    target_link_libraries(smartmaze-ear-tests PRIVATE PkgConfig::atspi)
endif()
