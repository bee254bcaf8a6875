bough_library(formats)
target_link_libraries(bough_formats PUBLIC bough::systems PRIVATE Boost::json)
