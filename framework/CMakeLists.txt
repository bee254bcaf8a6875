bough_library(framework)
bough_require_of_users(bough_framework)
target_link_libraries(bough_framework PUBLIC Boost::headers)
