# A program of its own, since it replaces operator new; and optimized, since it is all loops.
bough_program(model_tests model_test.cpp seasons_test.cpp memory_test.cpp game.cpp editor.cpp traversals.cpp routes.cpp
  comparison.cpp naive_scene.cpp failing_allocator.cpp)
bough_compile_together(model_tests)
target_link_libraries(model_tests PRIVATE GTest::gmock_main)
bough_discover_tests(model_tests)
