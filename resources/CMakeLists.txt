if(NOT WIN32)
    return()
endif()

# add_resources(TARGET SCOPE PROGRAM ENGLISH CHINESE) gives a program its icon and its version, and
# the name that Explorer and Task Manager show for it.
function(add_resources target scope program english chinese)
    string(COMPARE EQUAL ${program} smartmaze has_window)
    configure_file(smartmaze.rc.in ${program}.rc)
    target_sources(${target} ${scope} ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endfunction()

# The window's tests need the game's manifest too.
add_resources(smartmaze_desktop INTERFACE smartmaze "SmartMaze" "智能迷宫")
add_resources(smartmaze-cli PRIVATE smartmaze-cli "SmartMaze command line" "智能迷宫命令行")
add_resources(smartmaze-server PRIVATE smartmaze-server "SmartMaze server" "智能迷宫服务器")
