# What every target of ours is compiled with. Includes are written from the project's root.
include_directories(${PROJECT_SOURCE_DIR})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wnon-virtual-dtor)

# Code for one system lives in files that end in its name.
if(WIN32)
    set(platform windows)
    enable_language(RC)
    add_compile_definitions(UNICODE _UNICODE NOMINMAX _WIN32_WINNT=0x0A00)
    add_compile_options(-ffunction-sections)
    add_link_options(-static -s -Wl,--gc-sections)
else()
    set(platform linux)
    add_link_options(-Wl,--gc-sections) # most of OpenCV is unused
endif()
