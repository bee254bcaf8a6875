bough_library(components)
target_link_libraries(bough_components PUBLIC bough::scenegraph ${bough_glm})
