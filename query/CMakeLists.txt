bough_library(query)
target_link_libraries(bough_query PUBLIC bough::scenegraph)
target_include_directories(bough_query SYSTEM PRIVATE ${BOUGH_FAST_FLOAT_INCLUDE_DIR})
