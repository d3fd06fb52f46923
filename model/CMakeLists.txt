sources_in(sources *.cpp)
add_library(smartmaze_model STATIC ${sources})
target_link_libraries(smartmaze_model PUBLIC boost_headers)
