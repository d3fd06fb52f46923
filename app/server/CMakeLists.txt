add_executable(smartmaze-server command_line.cpp main_${platform}.cpp)
target_link_libraries(smartmaze-server PRIVATE smartmaze_hosting smartmaze_view cli11)
target_compile_definitions(smartmaze-server PRIVATE SMARTMAZE_VERSION="${PROJECT_VERSION}")

if(WIN32)
    target_link_options(smartmaze-server PRIVATE -municode)
endif()
