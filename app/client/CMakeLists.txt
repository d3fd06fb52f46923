sources_in(sources *.cpp)
add_library(smartmaze_client STATIC ${sources})
target_link_libraries(smartmaze_client PUBLIC smartmaze_model PRIVATE beast)

if(WIN32)
    target_link_libraries(smartmaze_client PRIVATE crypt32 secur32)
else()
    target_link_libraries(smartmaze_client PRIVATE OpenSSL::SSL)
endif()
