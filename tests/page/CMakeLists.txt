bough_program(write_pages write_pages.cpp)
target_compile_options(write_pages PRIVATE -O0)

# NAME.test.mjs runs with these settings in its environment.
function(page_test test name)
  add_test(NAME ${test} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_page.sh ${name} ${ARGN})
  set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

if(TARGET bough::inspector)
  bough_test_program(inspected_game inspected_game.cpp)
  target_link_libraries(inspected_game PRIVATE bough::inspector)
  set(programs BOUGH_COMMAND=$<TARGET_FILE:bough_command> BOUGH_GAME=$<TARGET_FILE:inspected_game>)
  page_test(Inspector.ServesOnlyItsOwnPageAndNeverStallsTheProgram server ${programs})
endif()

foreach(browser Chromium Firefox)
  page_test(Page.ExplainIn${browser} explain BOUGH_BROWSER=${browser} BOUGH_COMMAND=$<TARGET_FILE:bough_command>
    BOUGH_WRITE_PAGES=$<TARGET_FILE:write_pages>)
  if(TARGET bough::inspector)
    page_test(Page.InspectorIn${browser} inspector BOUGH_BROWSER=${browser} ${programs})
    page_test(Page.SiteIn${browser} site BOUGH_BROWSER=${browser} ${programs} BOUGH_SITE=${PROJECT_BINARY_DIR}/site/files)
  endif()
endforeach()
