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

add_header_library(nanosvg nanosvg/nanosvg.h)

find_package(Threads REQUIRED)
find_package(SQLite3 REQUIRED)

add_library(beast INTERFACE)
target_link_libraries(beast INTERFACE boost_headers Threads::Threads)
if(WIN32)
    target_compile_definitions(beast INTERFACE WIN32_LEAN_AND_MEAN)
    target_compile_options(beast INTERFACE -Wa,-mbig-obj)
    target_link_libraries(beast INTERFACE ws2_32 mswsock)
endif()

# OpenAL Soft is under the LGPL, so it is always a shared library.
add_library(openal INTERFACE)
target_compile_definitions(openal INTERFACE AL_ALEXT_PROTOTYPES)
if(WIN32)
    find_package(OpenAL CONFIG REQUIRED)
    target_link_libraries(openal INTERFACE OpenAL::OpenAL)
    get_target_property(openal_dll OpenAL::OpenAL LOCATION)
    file(COPY ${openal_dll} DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
else()
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(openal_soft REQUIRED IMPORTED_TARGET openal)
    target_link_libraries(openal INTERFACE PkgConfig::openal_soft)
endif()

# Debian's package for OpenCV's CMake files would bring in every one of its modules.
find_path(opencv_INCLUDE_DIR opencv2/imgproc.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_library(opencv_core NAMES opencv_core opencv_core4 opencv_core4100 REQUIRED)
find_library(opencv_imgproc NAMES opencv_imgproc opencv_imgproc4 opencv_imgproc4100 REQUIRED)
add_library(opencv INTERFACE)
target_include_directories(opencv SYSTEM INTERFACE ${opencv_INCLUDE_DIR})
target_link_libraries(opencv INTERFACE ${opencv_imgproc} ${opencv_core})

# Where these are static, they use the JPEG and zlib libraries that wxWidgets links after them.
find_package(TIFF REQUIRED)
add_header_library(webp webp/decode.h)
find_library(webp_decoder NAMES webpdecoder webp REQUIRED)
target_link_libraries(webp INTERFACE ${webp_decoder})

find_package(SDL2 CONFIG REQUIRED)
add_library(sdl INTERFACE)
target_link_libraries(sdl INTERFACE SDL2::SDL2)
target_compile_definitions(sdl INTERFACE SDL_MAIN_HANDLED)

add_library(wxwidgets INTERFACE)
# A narrow string never turns into a wxString by the locale's encoding: ours are all UTF-8.
target_compile_definitions(wxwidgets INTERFACE wxNO_UNSAFE_WXSTRING_CONV)
add_library(system_accessibility INTERFACE)
add_library(system_speech INTERFACE)
if(WIN32)
    find_package(wxWidgets 3.2 CONFIG REQUIRED COMPONENTS core base)
    target_link_libraries(wxwidgets INTERFACE wx::core wx::base)
    target_link_libraries(system_accessibility INTERFACE oleacc imm32 comctl32)
    # MinGW has this in both oleacc and uuid, and only the second is its value.
    target_link_options(system_accessibility INTERFACE -Wl,-u,IID_IAccessible,-luuid)
    target_link_libraries(system_speech INTERFACE sapi)
else()
    find_package(wxWidgets 3.2 REQUIRED COMPONENTS core base)
    target_include_directories(wxwidgets SYSTEM INTERFACE ${wxWidgets_INCLUDE_DIRS})
    target_compile_definitions(wxwidgets INTERFACE ${wxWidgets_DEFINITIONS})
    target_link_libraries(wxwidgets INTERFACE ${wxWidgets_LIBRARIES})

    pkg_check_modules(gtk REQUIRED IMPORTED_TARGET gtk+-3.0)
    target_link_libraries(system_accessibility INTERFACE PkgConfig::gtk)
    pkg_check_modules(speechd REQUIRED IMPORTED_TARGET speech-dispatcher)
    target_link_libraries(system_speech INTERFACE PkgConfig::speechd)
endif()
