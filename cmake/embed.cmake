# embed(TARGET FILE...) compiles files into the target, where smartmaze::embedded_file() finds each
# by its name. So the programs have their catalogs, manuals, levels and icon wherever they are started.

if(CMAKE_SCRIPT_MODE_FILE)
    foreach(input IN LISTS inputs)
        cmake_path(GET input FILENAME name)
        file(SIZE "${input}" size)
        file(READ "${input}" bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND cases "    if (name == \"${name}\") return {\"${bytes}\", ${size}};\n")
    endforeach()
    file(WRITE "${output}" "#include \"view/embedded_files.hpp\"
std::string_view smartmaze::embedded_file(std::string_view name) {
${cases}    return {};
}
")
    return()
endif()

function(embed target)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} "-Dinputs=${ARGN}" -Doutput=${output}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${ARGN} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
