sources_in(sources *.cpp)
add_library(smartmaze_client STATIC ${sources})
target_link_libraries(smartmaze_client PUBLIC smartmaze_model PRIVATE beast)
