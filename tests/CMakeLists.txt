find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# The seconds after which ctest fails a test that has no TIMEOUT of its own: enough for sanitizers on a busy machine.
file(WRITE ${PROJECT_BINARY_DIR}/CTestConfiguration.ini "TimeOut: 900\n")

# On a busy machine, merely listing a program's tests can take longer than the usual five seconds.
function(bough_discover_tests program)
  gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 300 NO_PRETTY_VALUES ${ARGN})
endfunction()

# A test in which a CMake script runs one of our programs, with the arguments that follow.
# The script finds EXPECTED, if it is given, in `expected`.
function(bough_script_test name script program)
  cmake_parse_arguments(PARSE_ARGV 3 given "" EXPECTED "")
  cmake_path(ABSOLUTE_PATH script)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -Dexpected=${given_EXPECTED} -P ${script} --
    ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${program}> ${given_UNPARSED_ARGUMENTS})
endfunction()

# The tests that are shell scripts need these.
if(LINUX AND NOT CMAKE_CROSSCOMPILING)
  set(has_gnu_tools ON)
endif()

get_property(packages GLOBAL PROPERTY BOUGH_OPTIONAL_PACKAGES)
foreach(package IN LISTS packages)
  string(TOUPPER ${package} feature)
  add_compile_definitions(BOUGH_HAS_${feature})
endforeach()

add_library(small_stack STATIC support/small_stack.cpp)
bough_configure(small_stack)
target_link_libraries(small_stack PRIVATE bough::framework Threads::Threads)

# What nearly every test includes is compiled once.
add_library(test_headers OBJECT support/headers.cpp)
bough_configure(test_headers)
target_link_libraries(test_headers PRIVATE bough::bough GTest::gmock_main)
bough_leave_unoptimized(test_headers)
set_target_properties(test_headers PROPERTIES OPTIMIZE_DEPENDENCIES ON)
target_precompile_headers(test_headers PRIVATE <bough/bough.hpp> <gmock/gmock.h> <filesystem> <random>)

function(bough_build_as_test name)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name} PRIVATE GTest::gmock_main small_stack)
  # The library keeps its optimization; the tests themselves build faster with less.
  bough_leave_unoptimized(${name})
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

# For TSan, which is spared building the formats. Their headers are in the precompiled one.
add_executable(threaded_tests EXCLUDE_FROM_ALL systems/fast_paths_test.cpp framework/storage_test.cpp scenegraph/kinds_test.cpp)
bough_configure(threaded_tests)
bough_build_as_test(threaded_tests)
target_link_libraries(threaded_tests PRIVATE bough::systems)
target_include_directories(threaded_tests PRIVATE $<TARGET_PROPERTY:bough::bough,INTERFACE_INCLUDE_DIRECTORIES>)

if(NOT EMSCRIPTEN)  # It has no shared libraries.
  add_subdirectory(plugin)
endif()
if(TARGET bough::inspector)
  bough_test_folder(inspector)
  target_link_libraries(inspector_tests PRIVATE bough_site_host bough_samples)
endif()
target_link_libraries(cli_tests PRIVATE bough::cli)
target_compile_definitions(compatibility_tests PRIVATE BOUGH_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/compatibility")
target_include_directories(compatibility_tests PRIVATE ${PROJECT_SOURCE_DIR}/samples)
target_link_libraries(compatibility_tests PRIVATE bough_samples)

add_subdirectory(compatibility/b3c1013)
add_subdirectory(portability)
add_subdirectory(model)
add_subdirectory(fuzz)
add_subdirectory(samples)
add_subdirectory(lessons)
if(NOT has_gnu_tools)
  return()
endif()

if(NOT BOUGH_STANDARD_CXX)  # It sends signals that only POSIX has.
  add_executable(signal_on_create support/signal_on_create.cpp)
  bough_configure(signal_on_create)
  add_test(NAME Command.LeavesTheOldFileWhateverEndsIt
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/check_failures.sh $<TARGET_FILE:bough_command> $<TARGET_FILE:signal_on_create>)
endif()
if(pugixml_FOUND AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)  # A sanitizer reserves terabytes.
  add_test(NAME Command.RefusesWithinLittleMemory COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli/check_memory.sh $<TARGET_FILE:bough_command>)
endif()

if(pugixml_FOUND)
  add_test(NAME Released.b3c1013.command
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compatibility/b3c1013/command.sh $<TARGET_FILE:bough_command> $<TARGET_EXISTS:bough::arrow>)
endif()

add_test(NAME Layers.TheCheckFindsAnIncludeThatPointsUp
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/check_layers.sh ${PROJECT_SOURCE_DIR}/scripts/check_layers)

add_subdirectory(window)
add_subdirectory(package)
add_subdirectory(compile_errors)
add_subdirectory(page)
add_subdirectory(exchange)
