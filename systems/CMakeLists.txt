bough_library(systems)
target_link_libraries(bough_systems PUBLIC bough::scenegraph bough::components)
# A fused multiply-add rounds differently, and every way to a world matrix must give the same bits.
target_compile_options(bough_systems PRIVATE -ffp-contract=off)
