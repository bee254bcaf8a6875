bough_library(query)
target_link_libraries(bough_query PUBLIC bough::scenegraph)
