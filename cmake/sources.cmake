# sources_in(VARIABLE PATTERN...) lists the files that match, in subfolders too, without those that
# are named for the other platform. The build notices a new file by itself.
function(sources_in variable)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
    set(others linux windows)
    list(REMOVE_ITEM others ${platform})
    list(FILTER files EXCLUDE REGEX "_${others}\\.cpp$")
    set(${variable} ${files} PARENT_SCOPE)
endfunction()
