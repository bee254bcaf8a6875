bough_library(inspector)
target_link_libraries(bough_inspector PUBLIC bough::formats PRIVATE Threads::Threads)
# For one struct, which is no reason to link the command line and what that needs.
target_include_directories(bough_inspector PRIVATE ${PROJECT_SOURCE_DIR}/cli/include)
if(NOT PROJECT_IS_TOP_LEVEL AND NOT BOUGH_INSTALL)
  set_target_properties(bough_inspector PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

set(bough_inspector_page_files
  inspector.css protocol.js pacing.js live_tree.js live_picture.js field_editors.js node_view.js why_view.js
  systems_view.js query_view.js transport_controls.js inspector_page.js)
list(TRANSFORM bough_inspector_page_files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/page/)
set(bough_inspector_page_files ${bough_inspector_page_files} PARENT_SCOPE)

if(EMSCRIPTEN)  # A web page has no sockets and no threads, and needs only the session: see site/.
  get_target_property(sources bough_inspector SOURCES)
  list(FILTER sources EXCLUDE REGEX "/src/(server|live)/[a-z_]+[.]cpp$")
  set_target_properties(bough_inspector PROPERTIES SOURCES "${sources}")
  return()
endif()

bough_page(${CMAKE_CURRENT_BINARY_DIR}/inspector.html page/page.html ${bough_inspector_page_files} page/main.js)
bough_embed(bough_inspector inspector_page ${CMAKE_CURRENT_BINARY_DIR}/inspector.html)

# Beast is long to optimize, and has little to do. It also brings in <windows.h>.
set_source_files_properties(src/server/server.cpp PROPERTIES COMPILE_OPTIONS ${bough_no_optimization})
if(WIN32)
  target_compile_definitions(bough_inspector PRIVATE _WIN32_WINNT=0x0A00)
  target_link_libraries(bough_inspector PRIVATE ws2_32 mswsock)
endif()
