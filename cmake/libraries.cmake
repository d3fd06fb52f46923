# Finds the libraries, and gives each one the same target name on both platforms.

if(SMARTMAZE_DEPENDENCIES)
    file(GLOB prefixes ${SMARTMAZE_DEPENDENCIES}/*)
endif()
list(APPEND CMAKE_PREFIX_PATH ${prefixes})
if(CMAKE_CROSSCOMPILING)
    list(APPEND CMAKE_FIND_ROOT_PATH ${prefixes})
endif()

function(add_header_library name header)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${${name}_INCLUDE_DIR})
endfunction()

add_header_library(boost_headers boost/json.hpp)
add_header_library(cli11 CLI/CLI.hpp)
add_header_library(miniaudio miniaudio.h)

find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)

add_library(beast INTERFACE)
target_link_libraries(beast INTERFACE boost_headers Threads::Threads)
if(WIN32)
    target_compile_definitions(beast INTERFACE WIN32_LEAN_AND_MEAN)
    target_compile_options(beast INTERFACE -Wa,-mbig-obj)
    target_link_libraries(beast INTERFACE ws2_32 mswsock)
endif()

add_library(wxwidgets INTERFACE)
# A narrow string never turns into a wxString by the locale's encoding: ours are all UTF-8.
target_compile_definitions(wxwidgets INTERFACE wxNO_UNSAFE_WXSTRING_CONV)
add_library(system_accessibility INTERFACE)
if(WIN32)
    find_package(wxWidgets 3.2 CONFIG REQUIRED COMPONENTS core base)
    target_link_libraries(wxwidgets INTERFACE wx::core wx::base)
    target_link_libraries(system_accessibility INTERFACE oleacc imm32 comctl32)
else()
    find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
    target_include_directories(wxwidgets SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
    target_compile_definitions(wxwidgets INTERFACE ${wxWidgets_DEFINITIONS})
    target_link_libraries(wxwidgets INTERFACE ${wxWidgets_LIBRARIES})

    find_package(PkgConfig REQUIRED)
    pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-3.0)
    target_link_libraries(system_accessibility INTERFACE PkgConfig::gtk)
endif()
