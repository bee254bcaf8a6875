# What differs most from one system to the next. `scripts/port NAME --quick` runs only these.
bough_test_program(portability_tests files_test.cpp types_test.cpp kernel_test.cpp)
target_include_directories(portability_tests PRIVATE
  ${PROJECT_SOURCE_DIR}/framework/src/reflection ${PROJECT_SOURCE_DIR}/systems/src/transform)
bough_discover_tests(portability_tests PROPERTIES LABELS quick)

bough_script_test(Command.SavesTheSameBytesEverywhere saved_runs.cmake bough_command)
bough_script_test(Command.TakesAnyFileNameAndPipesAnyBytes command_streams.cmake bough_command)
set_tests_properties(Command.SavesTheSameBytesEverywhere Command.TakesAnyFileNameAndPipesAnyBytes PROPERTIES LABELS quick)

add_custom_target(quick_tests)
add_dependencies(quick_tests portability_tests bough_command)

if(WIN32)
  configure_file(windows_first.cpp.in windows_first.cpp COPYONLY)
  add_library(windows_first OBJECT ${CMAKE_CURRENT_BINARY_DIR}/windows_first.cpp)
  bough_configure(windows_first)
  target_link_libraries(windows_first PRIVATE bough::cli)
endif()
