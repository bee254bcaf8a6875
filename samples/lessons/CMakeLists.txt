# Nothing here is built unless it is asked for, by scripts/lesson or by the tests.
set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
add_custom_target(lessons)

# With these, a mistake such as back() on an empty vector, or a missing return, gets a message and not a crash.
set(assertions _GLIBCXX_ASSERTIONS _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE)
set(missing_return_is_an_error $<IF:$<BOOL:${MSVC}>,/we4715,-Werror=return-type>)
set(measuring lesson_09 lesson_13)

# A program that is easy to step through, linked to no more than the libraries that follow its source.
function(lesson_program name source)
  add_executable(${name} ${source})
  bough_configure(${name})
  bough_require_of_users(${name})  # Even if it links none of bough.
  target_compile_features(${name} PRIVATE cxx_std_20)
  if(name IN_LIST measuring)
    target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O3>)
  else()
    bough_leave_unoptimized(${name})
    target_compile_definitions(${name} PRIVATE ${assertions})
  endif()
  target_compile_options(${name} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g> ${missing_return_is_an_error})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_dependencies(lessons ${name})
  if(ARGN AND NOT name IN_LIST measuring AND NOT name STREQUAL lesson_headers)
    target_link_libraries(${name} PRIVATE ${bough_glm})
    target_precompile_headers(${name} REUSE_FROM lesson_headers)
  endif()
endfunction()

# What the lessons with a scene include is compiled once, so that an edit is quick to try.
file(CONFIGURE OUTPUT headers.cpp CONTENT "int main() {}\n")
lesson_program(lesson_headers ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp bough::scenegraph ${bough_glm})
target_precompile_headers(lesson_headers PRIVATE <bough/scenegraph/visitor.hpp> <bough/scenegraph/entity_system.hpp>
  <fstream> <iostream> <random> <sstream>)

# Makes lesson_NN, exercise_NN and solution_NN from the folder NN-title. A handout has no solutions.
function(lesson folder)
  string(SUBSTRING ${folder} 0 2 number)
  lesson_program(lesson_${number} ${folder}/lesson.cpp ${ARGN})
  lesson_program(exercise_${number} ${folder}/check.cpp ${ARGN})
  target_include_directories(exercise_${number} PRIVATE ${folder} older_answers)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/solution.cpp)
    file(CONFIGURE OUTPUT solution_${number}.cpp CONTENT
      "#define ANSWER \"solution.cpp\"\n#include \"${CMAKE_CURRENT_SOURCE_DIR}/${folder}/check.cpp\"\n")
    lesson_program(solution_${number} ${CMAKE_CURRENT_BINARY_DIR}/solution_${number}.cpp ${ARGN})
  endif()
endfunction()

lesson(01-overloads)
lesson(02-textbook-visitor)
lesson(03-two-hops bough::scenegraph)
lesson(04-open-both-ways bough::scenegraph)
lesson(05-fallback bough::scenegraph)
lesson(06-walking-a-tree bough::scenegraph)
lesson(07-registry bough::scenegraph)
lesson(08-edits-and-handles bough::scenegraph)
lesson(09-the-wrong-tool bough::scenegraph)
lesson(10-collisions bough::scenegraph)
lesson(11-monsters)
lesson(12-your-own-ecs)
lesson(13-where-data-lies)
lesson(14-systems-that-talk bough::scenegraph)
lesson(15-project bough::scenegraph)

lesson_program(confusion_hiding confusions/hiding.cpp)
lesson_program(confusion_never_fires confusions/never_fires.cpp bough::scenegraph)

# What scripts/mark needs to know to build a submission. Each line is a key, a space and one value.
set(recipe "compiler ${CMAKE_CXX_COMPILER}\n")
separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
list(TRANSFORM assertions PREPEND -D OUTPUT_VARIABLE definitions)
foreach(flag -std=c++20 -pthread ${flags} ${definitions} ${missing_return_is_an_error})
  string(APPEND recipe "flag ${flag}\n")
endforeach()
if(BOUGH_STANDARD_CXX)
  string(APPEND recipe "flag -DBOUGH_STANDARD_CXX\n")
endif()
string(APPEND recipe "folder $<JOIN:$<TARGET_PROPERTY:lesson_headers,INCLUDE_DIRECTORIES>,\nfolder >\n"
  "library $<TARGET_FILE:bough::scenegraph>\nlibrary $<TARGET_FILE:bough::framework>\n")
if(TBB_FOUND AND NOT BOUGH_CORE_ONLY)
  string(APPEND recipe "library $<TARGET_FILE:TBB::tbb>\n")
endif()
file(GENERATE OUTPUT recipe-$<CONFIG>.txt CONTENT "${recipe}")
