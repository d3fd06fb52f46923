sources_in(sources *.cpp)
add_library(smartmaze_hosting STATIC ${sources})
target_link_libraries(smartmaze_hosting PUBLIC smartmaze_model PRIVATE beast SQLite::SQLite3)

if(WIN32)
    target_link_libraries(smartmaze_hosting PRIVATE bcrypt iphlpapi)
else()
    target_link_libraries(smartmaze_hosting PRIVATE OpenSSL::Crypto)
endif()
