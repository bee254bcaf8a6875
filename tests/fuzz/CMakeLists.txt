bough_test_program(fuzz_tests targets.cpp findings_test.cpp)
target_compile_definitions(fuzz_tests PRIVATE BOUGH_SEEDS="${CMAKE_CURRENT_SOURCE_DIR}/seeds")
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)

# scripts/fuzz builds this one.
bough_program(fuzzer EXCLUDE_FROM_ALL targets.cpp fuzzer.cpp)
target_include_directories(fuzzer PRIVATE ..)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
