add_library(smartmaze_hosting STATIC
    database.cpp gallery_store.cpp routes.cpp server.cpp system_${platform}.cpp)
target_link_libraries(smartmaze_hosting PUBLIC smartmaze_model PRIVATE beast SQLite::SQLite3)

if(WIN32)
    target_link_libraries(smartmaze_hosting PRIVATE bcrypt iphlpapi)
endif()
