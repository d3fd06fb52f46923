# Words and pictures, which need no display. The command line uses these too.
add_library(smartmaze_view STATIC
    narration/errors.cpp
    narration/losses.cpp
    narration/narrator.cpp
    narration/reports.cpp
    narration/translate.cpp
    scene/geometry.cpp
    scene/grey.cpp
    scene/painting.cpp
    scene/raster.cpp
    scene/svg.cpp)
target_link_libraries(smartmaze_view PUBLIC smartmaze_model wxwidgets)

find_program(MSGFMT msgfmt REQUIRED)
set(catalog ${CMAKE_CURRENT_BINARY_DIR}/zh_CN.mo)
add_custom_command(OUTPUT ${catalog}
    COMMAND ${MSGFMT} --output-file=${catalog} ${PROJECT_SOURCE_DIR}/i18n/zh_CN.po
    DEPENDS ${PROJECT_SOURCE_DIR}/i18n/zh_CN.po
    VERBATIM)
embed(smartmaze_view catalog_zh_CN ${catalog})
