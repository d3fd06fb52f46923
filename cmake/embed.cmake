# embed(TARGET NAME FILE) compiles a file into the target as smartmaze::embedded::NAME(), so that
# the programs find their catalogs, manual and icon wherever they are started from.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${input}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(WRITE "${output}" "#include \"view/embedded_files.hpp\"
std::string_view smartmaze::embedded::${name}() {
    static constexpr char bytes[] = \"${bytes}\";
    return {bytes, sizeof bytes - 1};
}
")
    return()
endif()

function(embed target name input)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
    add_custom_command(OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -Dname=${name} -Dinput=${input} -Doutput=${output}
                -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        DEPENDS ${input} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
