sources_in(sources *.cpp)
add_library(smartmaze_model STATIC ${sources})
target_link_libraries(smartmaze_model PUBLIC boost_headers)
set_source_files_properties(formats/json/boost_json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
