# The inspector as static files. Other compilers than Emscripten build only its C++, for the tests.
add_library(bough_site_host OBJECT EXCLUDE_FROM_ALL host.cpp exports.cpp)
bough_configure(bough_site_host)
bough_compile_together(bough_site_host)
target_include_directories(bough_site_host PRIVATE ${PROJECT_SOURCE_DIR}/samples)
target_link_libraries(bough_site_host PUBLIC bough::cli bough::inspector)
if(NOT EMSCRIPTEN)
  return()
endif()

set(folder ${CMAKE_CURRENT_BINARY_DIR}/files)
bough_page(${folder}/index.html ../inspector/page/page.html ${bough_inspector_page_files}
  page/site.css page/wasm_program.js page/opener.js page/main.js)
add_custom_target(bough_site_page DEPENDS ${folder}/index.html)

add_executable(bough_site)
add_dependencies(bough_site bough_site_page)
target_link_libraries(bough_site PRIVATE bough_site_host bough_samples)
target_link_options(bough_site PRIVATE --no-entry -sENVIRONMENT=web -sMODULARIZE -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0
  -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sEXPORTED_RUNTIME_METHODS=ccall,FS
  -sEXPORTED_FUNCTIONS=_bough_catalogue,_bough_open,_bough_ask,_bough_tick)
set_target_properties(bough_site PROPERTIES OUTPUT_NAME bough RUNTIME_OUTPUT_DIRECTORY ${folder})
