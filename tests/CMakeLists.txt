find_package(GTest CONFIG REQUIRED)
include(GoogleTest)

# One test program from the *_test.cpp files of a folder.
function(bough_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    return()
  endif()
  bough_program(${folder}_tests ${sources})
  target_include_directories(${folder}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${folder}_tests PRIVATE GTest::gmock_main)
  # The library keeps its optimization; the tests themselves build faster with less.
  target_compile_options(${folder}_tests PRIVATE -O0)
  gtest_discover_tests(${folder}_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES)
endfunction()

foreach(folder framework scenegraph systems physics query formats cli)
  bough_test_folder(${folder})
endforeach()
add_subdirectory(plugin)
target_link_libraries(cli_tests PRIVATE bough::cli)
target_include_directories(systems_tests PRIVATE ${PROJECT_SOURCE_DIR}/systems/src)  # For the kernels.

add_subdirectory(samples)
add_subdirectory(lessons)
add_subdirectory(package)
add_subdirectory(compile_errors)
add_subdirectory(page)
add_subdirectory(exchange)
