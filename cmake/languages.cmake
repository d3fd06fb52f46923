# Each i18n/CODE.po is a language. This sets `languages` to their codes, and writes
# model/settings/languages.hpp from its template.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH project_root)
file(GLOB languages CONFIGURE_DEPENDS RELATIVE ${project_root}/i18n ${project_root}/i18n/*.po)
list(TRANSFORM languages REPLACE "\\.po$" "")
list(JOIN languages ", " language_enumerators)
list(JOIN languages "\", \"" language_strings)
configure_file(${project_root}/model/settings/languages.hpp.in generated/model/settings/languages.hpp)
include_directories(${PROJECT_BINARY_DIR}/generated)
