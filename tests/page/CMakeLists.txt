bough_program(write_pages write_pages.cpp)
target_compile_options(write_pages PRIVATE -O0)

add_test(NAME Page.WorksInChromium COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_page.sh $<TARGET_FILE:write_pages>)
set_tests_properties(Page.WorksInChromium PROPERTIES SKIP_RETURN_CODE 77)
