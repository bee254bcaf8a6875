bough_library(framework)
target_link_libraries(bough_framework PUBLIC Boost::headers)
