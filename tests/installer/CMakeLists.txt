if(NOT WIN32)
    add_test(NAME install COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/linux_test.sh ${PROJECT_BINARY_DIR})
    # Its window would take the keyboard from the other tests.
    set_tests_properties(install PROPERTIES RUN_SERIAL ON)
elseif(CMAKE_CROSSCOMPILING)
    add_test(NAME installer COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install_test.sh
        ${PROJECT_SOURCE_DIR}/dist/SmartMaze-${PROJECT_VERSION}.msi)
endif()
