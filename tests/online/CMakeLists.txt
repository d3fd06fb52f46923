# These need no display and no wxWidgets. Left unoptimised, they build in half the time.
find_package(Catch2 3 CONFIG REQUIRED)

add_library(online_stage OBJECT stage.cpp server_process_${platform}.cpp)
target_link_libraries(online_stage PUBLIC smartmaze_model)
target_compile_definitions(online_stage PRIVATE SMARTMAZE_SERVER="$<TARGET_FILE:smartmaze-server>")
add_dependencies(online_stage smartmaze-server)

sources_in(sources *_test.cpp)
add_library(online_cases OBJECT ${sources})
target_link_libraries(online_cases PUBLIC smartmaze_model Catch2::Catch2WithMain)
target_compile_options(online_cases PRIVATE -O0)

add_executable(smartmaze-online-tests)
target_link_libraries(smartmaze-online-tests PRIVATE
    online_cases online_stage smartmaze_client smartmaze_hosting)
add_test(NAME online COMMAND smartmaze-online-tests)

if(WIN32)
    target_link_libraries(online_stage PUBLIC ntdll)
    return()
endif()

add_executable(smartmaze-load load_linux.cpp)
target_link_libraries(smartmaze-load PRIVATE online_stage smartmaze_client smartmaze_hosting)

# Only the code that has threads is compiled again for ThreadSanitizer. Asio uses fences, which
# the sanitizer warns that it cannot follow.
add_executable(smartmaze-online-tsan)
foreach(library smartmaze_client smartmaze_hosting)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(sources ${library} SOURCES)
    list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
    target_sources(smartmaze-online-tsan PRIVATE ${sources})
endforeach()
target_compile_options(smartmaze-online-tsan PRIVATE -fsanitize=thread -O0 -Wno-tsan)
target_link_options(smartmaze-online-tsan PRIVATE -fsanitize=thread)
target_link_libraries(smartmaze-online-tsan PRIVATE online_cases online_stage beast SQLite::SQLite3)
# Or clang-tidy would check those files twice.
set_target_properties(smartmaze-online-tsan PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# GCC 12's sanitizer cannot start under the widest randomisation of addresses.
execute_process(COMMAND setarch -R true RESULT_VARIABLE refused OUTPUT_QUIET ERROR_QUIET)
if(refused EQUAL 0)
    set(launcher setarch -R)
endif()
add_test(NAME online-tsan COMMAND ${launcher} $<TARGET_FILE:smartmaze-online-tsan> [sockets])
