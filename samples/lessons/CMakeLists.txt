# Nothing here is built unless it is asked for, by scripts/lesson or by the tests.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(lessons)

# A program that is easy to step through, linked to no more than the libraries that follow its source.
function(lesson_program name source)
  add_executable(${name} ${source})
  bough_configure(${name})
  target_compile_features(${name} PRIVATE cxx_std_20)
  if(name STREQUAL lesson_09)  # It measures.
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O3>)
  else()
    bough_leave_unoptimized(${name})
  endif()
  target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g>)
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(lessons ${name})
endfunction()

# What the lessons with a scene include is compiled once, so that an edit is quick to try.
file(CONFIGURE OUTPUT headers.cpp CONTENT "int main() {}\n")
lesson_program(lesson_headers ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp bough::scenegraph)
target_precompile_headers(lesson_headers PRIVATE <bough/scenegraph/visitor.hpp> <iostream>)

# Makes lesson_NN, exercise_NN and solution_NN from the folder NN-title.
function(lesson folder)
  string(SUBSTRING ${folder} 0 2 number)
  foreach(part lesson exercise solution)
    lesson_program(${part}_${number} ${folder}/${part}.cpp ${ARGN})
    if("${ARGN}" STREQUAL "bough::scenegraph" AND NOT "${part}_${number}" STREQUAL "lesson_09")
      target_precompile_headers(${part}_${number} REUSE_FROM lesson_headers)
    endif()
  endforeach()
endfunction()

lesson(01-overloads)
lesson(02-textbook-visitor)
lesson(03-two-hops bough::scenegraph)
lesson(04-open-both-ways bough::scenegraph)
lesson(05-fallback bough::scenegraph)
lesson(06-walking-a-tree bough::scenegraph ${bough_glm})
lesson(07-registry bough::scenegraph)
lesson(08-edits-and-handles bough::scenegraph)
lesson(09-the-wrong-tool bough::scenegraph)
lesson(10-collisions bough::scenegraph)

lesson_program(confusion_hiding confusions/hiding.cpp)
lesson_program(confusion_never_fires confusions/never_fires.cpp bough::scenegraph)
