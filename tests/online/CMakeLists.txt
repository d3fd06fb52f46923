# These need no display and no wxWidgets. Left unoptimised, they build in half the time.
find_package(Catch2 3 CONFIG REQUIRED)

add_library(online_fixtures OBJECT fixtures.cpp proxy.cpp proxy_${platform}.cpp server_process_${platform}.cpp)
target_link_libraries(online_fixtures PUBLIC smartmaze_model)
target_compile_definitions(online_fixtures PRIVATE SMARTMAZE_SERVER="$<TARGET_FILE:smartmaze-server>")
add_dependencies(online_fixtures smartmaze-server)

sources_in(sources *_test.cpp)
add_library(online_cases OBJECT ${sources})
target_link_libraries(online_cases PUBLIC smartmaze_model Catch2::Catch2WithMain)
target_compile_options(online_cases PRIVATE -O0)

add_executable(smartmaze-online-tests)
target_link_libraries(smartmaze-online-tests PRIVATE
    online_cases online_fixtures smartmaze_client smartmaze_hosting)
add_test(NAME online COMMAND smartmaze-online-tests)

set(with_nginx ${CMAKE_CURRENT_SOURCE_DIR}/with_nginx.sh)
if(NOT CMAKE_HOST_WIN32)
    add_test(NAME proxy COMMAND ${with_nginx}
        ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:smartmaze-online-tests> [proxy])
endif()

if(WIN32)
    target_link_libraries(online_fixtures PUBLIC crypt32 ntdll)
    return()
endif()

add_test(NAME forwarded COMMAND ${with_nginx}
    ${CMAKE_CURRENT_SOURCE_DIR}/forwarded_test.sh $<TARGET_FILE:smartmaze-server>)
add_test(NAME local-network COMMAND
    ${CMAKE_CURRENT_SOURCE_DIR}/local_network_test.sh $<TARGET_FILE:smartmaze-tests>)
set_tests_properties(local-network PROPERTIES SKIP_RETURN_CODE 77)

add_executable(smartmaze-load load_linux.cpp)
target_link_libraries(smartmaze-load PRIVATE online_fixtures smartmaze_client smartmaze_hosting)

# `scripts/test sanitized` builds and runs these.
# Only the code that has threads is compiled again for ThreadSanitizer. Asio uses fences, which
# the sanitizer warns that it cannot follow.
add_library(online_threads OBJECT EXCLUDE_FROM_ALL)
foreach(library smartmaze_client smartmaze_hosting)
    get_target_property(folder ${library} SOURCE_DIR)
    get_target_property(sources ${library} SOURCES)
    list(TRANSFORM sources PREPEND ${folder}/ REGEX "^[^/]")
    target_sources(online_threads PRIVATE ${sources})
endforeach()
target_compile_options(online_threads PRIVATE -fsanitize=thread -O0 -Wno-tsan)
target_link_libraries(online_threads PUBLIC beast SQLite::SQLite3 OpenSSL::SSL)
# Or clang-tidy would check those files twice.
set_target_properties(online_threads PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

# They come first, so that the linker keeps their copies of inline functions, such as those that
# count a shared_ptr's owners. The sanitizer cannot see the order that the plain copies impose.
add_executable(smartmaze-online-tsan EXCLUDE_FROM_ALL)
target_link_options(smartmaze-online-tsan PRIVATE -fsanitize=thread)
target_link_libraries(smartmaze-online-tsan PRIVATE online_threads online_cases online_fixtures)
