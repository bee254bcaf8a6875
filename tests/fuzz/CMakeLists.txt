# Compiled once, for the tests and for the fuzzer.
add_library(fuzz_targets OBJECT targets.cpp)
bough_configure(fuzz_targets)
bough_build_as_test(fuzz_targets)
target_link_libraries(fuzz_targets PRIVATE bough::bough)

bough_test_program(fuzz_tests findings_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets)
target_compile_definitions(fuzz_tests PRIVATE BOUGH_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
bough_discover_tests(fuzz_tests)

# scripts/fuzz and scripts/sanitize build this one.
bough_program(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_targets)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
