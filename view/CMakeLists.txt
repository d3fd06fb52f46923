# Words and pictures, which need no display. The command line uses these too.
add_library(smartmaze_view STATIC
    state.cpp
    canvas/camera.cpp
    canvas/frame.cpp
    canvas/overview.cpp
    canvas/pointer.cpp
    narration/action_labels.cpp
    narration/direction_words.cpp
    narration/errors.cpp
    narration/labels.cpp
    narration/losses.cpp
    narration/manual.cpp
    narration/narrator.cpp
    narration/reports.cpp
    narration/setting_labels.cpp
    narration/status_line.cpp
    narration/translate.cpp
    scene/geometry.cpp
    scene/grey.cpp
    scene/painting.cpp
    scene/picture_files.cpp
    scene/raster.cpp
    scene/svg.cpp
    scene/worksheet.cpp)
target_link_libraries(smartmaze_view PUBLIC smartmaze_model wxwidgets)

find_program(MSGFMT msgfmt REQUIRED)
set(catalog ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.mo)
add_custom_command(OUTPUT ${catalog}
    COMMAND ${MSGFMT} --output-file=${catalog} ${PROJECT_SOURCE_DIR}/i18n/zh_CN.po
    DEPENDS ${PROJECT_SOURCE_DIR}/i18n/zh_CN.po
    VERBATIM)
embed(smartmaze_view catalog_zh_CN ${catalog})
embed(smartmaze_view manual_en ${PROJECT_SOURCE_DIR}/i18n/help/en.md)
embed(smartmaze_view manual_zh_CN ${PROJECT_SOURCE_DIR}/i18n/help/zh_CN.md)

add_library(smartmaze_sound STATIC
    sound/miniaudio.cpp
    sound/mixer.cpp
    sound/sound.cpp)
# The last keeps COM on the main thread as wxWidgets set it up: COINIT_APARTMENTTHREADED.
target_compile_definitions(smartmaze_sound PRIVATE
    MA_NO_DECODING MA_NO_ENCODING MA_NO_GENERATION MA_NO_RESOURCE_MANAGER MA_NO_NULL
    MA_COINIT_VALUE=2)
target_link_libraries(smartmaze_sound
    PUBLIC smartmaze_view PRIVATE miniaudio Threads::Threads ${CMAKE_DL_LIBS})

add_library(smartmaze_window STATIC
    canvas/maze_canvas.cpp
    console/console.cpp
    console/controls.cpp
    console/form.cpp
    console/group.cpp
    console/keypad.cpp
    console/paragraph.cpp
    dialogs/dialog.cpp
    dialogs/key_editor.cpp
    dialogs/manual_dialog.cpp
    dialogs/messages.cpp
    dialogs/notices.cpp
    dialogs/preferences.cpp
    dialogs/print_dialog.cpp
    dialogs/printout.cpp
    dialogs/questions.cpp
    speech/announcer.cpp
    speech/screen_reader_${platform}.cpp
    $<$<BOOL:${WIN32}>:speech/uia_windows.cpp>
    window/banner.cpp
    window/keys.cpp
    window/main_window.cpp
    window/menu_bar.cpp
    window/system_${platform}.cpp
    window/window_presenter.cpp)
target_link_libraries(smartmaze_window PUBLIC smartmaze_sound PRIVATE system_accessibility)
set_source_files_properties(dialogs/notices.cpp PROPERTIES
    COMPILE_DEFINITIONS SMARTMAZE_VERSION="${PROJECT_VERSION}")
embed(smartmaze_window icon_png ${PROJECT_SOURCE_DIR}/resources/icon.png)
# A COM interface has no virtual destructor, by design.
set_source_files_properties(speech/uia_windows.cpp PROPERTIES COMPILE_OPTIONS -Wno-non-virtual-dtor)
