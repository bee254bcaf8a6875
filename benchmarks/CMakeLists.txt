find_package(benchmark CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS harness/*.cpp contestants/*.cpp)
bough_program(bough_benchmarks main.cpp ${sources})
target_include_directories(bough_benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/systems/src)
target_link_libraries(bough_benchmarks PRIVATE benchmark::benchmark)
target_compile_options(bough_benchmarks PRIVATE -ffp-contract=off)
