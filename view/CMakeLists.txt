# Words and pictures, which need no display. The command line uses these too.
sources_in(sources book/*.cpp painting/*.cpp text/*.cpp)
add_library(smartmaze_view STATIC ${sources})
target_link_libraries(smartmaze_view PUBLIC smartmaze_model wxbase PRIVATE cairo PNG::PNG)

target_compile_definitions(smartmaze_view PRIVATE SMARTMAZE_CAIRO_FILE="${cairo_file}")

find_program(MSGFMT msgfmt REQUIRED)
file(GLOB embedded CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/i18n/help/*.md ${PROJECT_SOURCE_DIR}/resources/levels/*.smaze)
foreach(language IN LISTS languages)
    add_custom_command(OUTPUT ${language}.mo
        COMMAND ${MSGFMT} --output-file=${language}.mo ${PROJECT_SOURCE_DIR}/i18n/${language}.po
        DEPENDS ${PROJECT_SOURCE_DIR}/i18n/${language}.po
        VERBATIM)
    list(APPEND embedded ${CMAKE_CURRENT_BINARY_DIR}/${language}.mo)
endforeach()
embed(smartmaze_view ${embedded} ${PROJECT_SOURCE_DIR}/resources/icon.png)

sources_in(sources canvas/*.cpp scenery/*.cpp)
add_library(smartmaze_canvas STATIC ${sources})
target_link_libraries(smartmaze_canvas PUBLIC smartmaze_view wxwidgets)

sources_in(sources sound/*.cpp)
add_library(smartmaze_sound STATIC ${sources})
set_source_files_properties(sound/miniaudio.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The last keeps COM on the main thread as wxWidgets set it up: COINIT_APARTMENTTHREADED.
target_compile_definitions(smartmaze_sound PRIVATE
    MA_NO_ENCODING MA_NO_ENGINE MA_NO_GENERATION MA_NO_NODE_GRAPH MA_NO_NULL MA_COINIT_VALUE=2)
target_link_libraries(smartmaze_sound
    PUBLIC smartmaze_view PRIVATE miniaudio openal Threads::Threads ${CMAKE_DL_LIBS})

sources_in(sources gamepad/*.cpp)
add_library(smartmaze_gamepad STATIC ${sources})
target_link_libraries(smartmaze_gamepad PUBLIC smartmaze_view PRIVATE sdl)

sources_in(sources controls/*.cpp dialogs/*.cpp platform/*.cpp speech/*.cpp window/*.cpp)
add_library(smartmaze_window STATIC ${sources})
target_link_libraries(smartmaze_window
    PUBLIC smartmaze_canvas smartmaze_gamepad smartmaze_sound
    PRIVATE system_accessibility system_speech)
target_compile_definitions(smartmaze_window PRIVATE SMARTMAZE_VERSION="${PROJECT_VERSION}")
# A COM interface has no virtual destructor, by design.
set_source_files_properties(speech/uia_windows.cpp PROPERTIES COMPILE_OPTIONS -Wno-non-virtual-dtor)
