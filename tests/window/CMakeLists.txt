# These run under Xvfb. Outside CI they are left out if the window or a tool is missing.
find_program(BOUGH_XVFB_RUN xvfb-run)
find_program(BOUGH_XDOTOOL xdotool)
if(NOT (TARGET bough::window AND BOUGH_XVFB_RUN AND BOUGH_XDOTOOL))
  if(BOUGH_BUILD_WINDOW AND "$ENV{CI}")
    message(FATAL_ERROR "The window's tests need SDL2, OpenGL, stb, xvfb-run and xdotool")
  endif()
  return()
endif()

bough_test_program(window_tests picture_test.cpp game_window_test.cpp)
target_include_directories(window_tests SYSTEM PRIVATE ${BOUGH_STB_INCLUDE_DIR})
target_link_libraries(window_tests PRIVATE bough::window ${BOUGH_STB_LIBRARY} SDL2::SDL2 OpenGL::OpenGL)

set(on_a_display ${BOUGH_XVFB_RUN} --auto-servernum --server-args "-screen 0 1280x800x24 -noreset")
add_test(NAME Window.DrawsKnownScenes COMMAND ${on_a_display} $<TARGET_FILE:window_tests>)
add_test(NAME Window.AnswersKeysAndTheMouse
  COMMAND ${on_a_display} ${CMAKE_CURRENT_SOURCE_DIR}/check_input.sh $<TARGET_FILE:bough_command>)
add_test(NAME Released.b3c1013.view
  COMMAND ${on_a_display} ${PROJECT_SOURCE_DIR}/tests/compatibility/b3c1013/view.sh $<TARGET_FILE:bough_command>)
add_test(NAME Window.RecordsAGameThatReplaysWithoutIt
  COMMAND ${on_a_display} ${CMAKE_CURRENT_SOURCE_DIR}/check_recording.sh $<TARGET_FILE:game>)
# D-Bus and Mesa keep memory to the end, which LeakSanitizer would report.
set_tests_properties(Window.DrawsKnownScenes Window.AnswersKeysAndTheMouse Window.RecordsAGameThatReplaysWithoutIt
  Released.b3c1013.view PROPERTIES
  RESOURCE_LOCK xvfb LABELS window ENVIRONMENT "SDL_VIDEODRIVER=x11;ASAN_OPTIONS=detect_leaks=0")
