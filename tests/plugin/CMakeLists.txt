# With its symbols hidden, the library has its own copy of each type's statics and type_info.
add_library(test_plugin SHARED plugin.cpp)
bough_configure(test_plugin)
target_link_libraries(test_plugin PRIVATE bough::scenegraph)
set_target_properties(test_plugin PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

bough_program(plugin_tests host_test.cpp)
target_include_directories(plugin_tests PRIVATE ..)
target_link_libraries(plugin_tests PRIVATE test_plugin GTest::gmock_main)
bough_leave_unoptimized(plugin_tests)
bough_discover_tests(plugin_tests)
