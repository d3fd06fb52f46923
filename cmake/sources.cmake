# sources_in(VARIABLE PATTERN...) lists the files that match, in subfolders too, without those that
# are named for the other platform. The build notices a new file by itself.
#
# Most of a file's compile time goes on the libraries' headers, so with CMAKE_UNITY_BUILD the files
# of a folder are compiled as one. Their private names must therefore differ.
function(sources_in variable)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    set(others linux windows)
    list(REMOVE_ITEM others ${platform})
    list(FILTER files EXCLUDE REGEX "_${others}\\.cpp$")
    foreach(file IN LISTS files)
        # A system's header brings names and macros of its own.
        if(NOT file MATCHES "_${platform}\\.cpp$")
            cmake_path(GET file PARENT_PATH folder)
            cmake_path(GET folder FILENAME group)
            set_property(SOURCE ${file} PROPERTY UNITY_GROUP ${group})
        endif()
    endforeach()
    set(${variable} ${files} PARENT_SCOPE)
endfunction()

function(group_by_folder directory)
    get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
    set_property(TARGET ${targets} PROPERTY UNITY_BUILD_MODE GROUP)
    get_directory_property(folders DIRECTORY ${directory} SUBDIRECTORIES)
    foreach(folder IN LISTS folders)
        group_by_folder(${folder})
    endforeach()
endfunction()
cmake_language(DEFER CALL group_by_folder ${PROJECT_SOURCE_DIR})
