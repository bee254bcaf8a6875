# bough_page(OUTPUT HTML FILE...) makes one web page that needs nothing else. The style sheets and script modules go
# into the HTML in their order, after those of formats/page/views. The modules become one, so each import keeps to one
# line, and no two may declare the same name. The build runs this same file as a script whenever one changes.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(bough_page output html)
    set(files views.css dom.js theme.js address.js step.js extent.js
      tree_view.js stack_view.js values_view.js matrix_view.js picture_view.js)
    list(TRANSFORM files PREPEND ${PROJECT_SOURCE_DIR}/formats/page/views/)
    foreach(file IN LISTS ARGN)
      cmake_path(ABSOLUTE_PATH file)
      list(APPEND files ${file})
    endforeach()
    cmake_path(ABSOLUTE_PATH html)
    add_custom_command(OUTPUT ${output}
      COMMAND ${CMAKE_COMMAND} -Dhtml=${html} "-Dfiles=${files}" -Doutput=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      DEPENDS ${html} ${files} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      VERBATIM)
  endfunction()
  return()
endif()

foreach(file IN LISTS files)
  file(READ "${file}" text)
  if(file MATCHES "[.]css$")
    string(APPEND style "${text}")
  else()
    string(APPEND script "\n${text}")
  endif()
endforeach()
string(REGEX REPLACE "\nimport [^\n]*" "" script "${script}")

file(READ "${html}" page)
string(REPLACE "/* style */" "${style}" page "${page}")
string(REPLACE "/* script */" "${script}" page "${page}")
file(WRITE "${output}" "${page}")
