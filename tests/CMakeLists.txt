find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# The seconds after which ctest fails a test that has no TIMEOUT of its own: enough for sanitizers on a busy machine.
file(WRITE ${PROJECT_BINARY_DIR}/CTestConfiguration.ini "TimeOut: 900\n")

# On a busy machine, merely listing a program's tests can take longer than the usual five seconds.
function(bough_discover_tests program)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 300 NO_PRETTY_VALUES)
endfunction()

# What nearly every test includes is compiled once.
add_library(test_headers OBJECT support/headers.cpp)
bough_configure(test_headers)
target_link_libraries(test_headers PRIVATE bough::bough GTest::gmock_main)
target_compile_options(test_headers PRIVATE -O0)
target_precompile_headers(test_headers PRIVATE <bough/bough.hpp> <gmock/gmock.h> <filesystem> <random>)

function(bough_build_as_test name)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE GTest::gmock_main)
  # The library keeps its optimization; the tests themselves build faster with less.
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} REUSE_FROM test_headers)
endfunction()

function(bough_test_program name)
  bough_program(${name} ${ARGN})
  bough_build_as_test(${name})
endfunction()

# One test program from the *_test.cpp files of a folder.
function(bough_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  bough_test_program(${folder}_tests ${sources})
  bough_discover_tests(${folder}_tests)
endfunction()

foreach(folder framework scenegraph systems physics query formats compatibility cli)
  bough_test_folder(${folder})
endforeach()
bough_test_program(threaded_tests EXCLUDE_FROM_ALL systems/fast_paths_test.cpp framework/storage_test.cpp
  scenegraph/kinds_test.cpp)  # For TSan.
add_subdirectory(plugin)
target_link_libraries(cli_tests PRIVATE bough::cli)
target_compile_definitions(compatibility_tests PRIVATE BOUGH_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/compatibility")
target_include_directories(compatibility_tests PRIVATE ${PROJECT_SOURCE_DIR}/samples)
target_link_libraries(compatibility_tests PRIVATE bough_samples Boost::json)
target_include_directories(systems_tests PRIVATE ${PROJECT_SOURCE_DIR}/systems/src/transform)  # For the kernels.

add_executable(signal_on_create support/signal_on_create.cpp)
bough_configure(signal_on_create)
add_test(NAME Command.LeavesTheOldFileWhateverEndsIt
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/check_failures.sh $<TARGET_FILE:bough_command> $<TARGET_FILE:signal_on_create>)
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)  # A sanitizer reserves terabytes.
  add_test(NAME Command.RefusesWithinLittleMemory COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/check_memory.sh $<TARGET_FILE:bough_command>)
endif()

add_subdirectory(compatibility/b3c1013)
add_test(NAME Released.b3c1013.command
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compatibility/b3c1013/command.sh $<TARGET_FILE:bough_command> $<TARGET_EXISTS:bough::arrow>)

add_test(NAME Layers.TheCheckFindsAnIncludeThatPointsUp
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check_layers.sh ${PROJECT_SOURCE_DIR}/scripts/check_layers)

add_subdirectory(model)
add_subdirectory(fuzz)
add_subdirectory(window)
add_subdirectory(samples)
add_subdirectory(lessons)
add_subdirectory(package)
add_subdirectory(compile_errors)
add_subdirectory(page)
add_subdirectory(exchange)
