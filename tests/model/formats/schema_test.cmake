# Holds real saves against SCHEMA, and shows that broken ones fail it.

find_program(JSONSCHEMA jsonschema HINTS /usr/bin REQUIRED)
execute_process(COMMAND ${WRITE_SAVES} COMMAND_ERROR_IS_FATAL ANY)

function(validate save schema wanted)
    execute_process(COMMAND ${JSONSCHEMA} --instance ${save} ${schema}
        RESULT_VARIABLE status ERROR_VARIABLE report)
    if(NOT status EQUAL wanted)
        message(SEND_ERROR "${save} against ${schema} gave ${status}, not ${wanted}:\n${report}")
    endif()
endfunction()

# Readers skip members that they do not know, so the schema allows them. Our own saves must have
# none, or the schema has fallen behind the code.
file(READ ${SCHEMA} schema)
string(REPLACE [["properties":]] [["additionalProperties": false, "properties":]] strict "${schema}")
file(WRITE strict.schema.json "${strict}")

foreach(save bare.smaze full.smaze puzzle.smaze tower.smaze organic.smaze woven.smaze traced.smaze)
    validate(${save} ${SCHEMA} 0)
    validate(${save} strict.schema.json 0)
endforeach()

file(READ full.smaze full)
function(refuse name from to)
    string(REPLACE "${from}" "${to}" broken "${full}")
    file(WRITE ${name}.smaze "${broken}")
    validate(${name}.smaze ${SCHEMA} 1)
endfunction()

refuse(no-walls [["walls"]] [["wall"]])
refuse(no-width [["width": 5]] [["width": 0]])
refuse(unknown-move [["dash"]] [["leap"]])
refuse(bad-colour [["#ffffff"]] 7)
