add_library(bough_formats INTERFACE)
target_link_libraries(bough_formats INTERFACE bough::systems)
target_include_directories(bough_formats INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
bough_export(formats)
