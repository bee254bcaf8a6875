bough_library(systems)
target_link_libraries(bough_systems PUBLIC bough::scenegraph bough::components)
# A fused multiply-add rounds differently, and every way to a world matrix must give the same bits.
target_compile_options(bough_systems PRIVATE -ffp-contract=off)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(src/transform/kernel_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
