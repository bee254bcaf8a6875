add_custom_target(lessons_for_tests ALL)
add_dependencies(lessons_for_tests lessons)

set(course ${PROJECT_SOURCE_DIR}/samples/lessons)
set(expect_output ../samples/expect_output.cmake)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${course} ${course}/[0-9][0-9]-*)
foreach(folder ${folders})
  string(SUBSTRING ${folder} 0 2 number)
  bough_script_test(Lesson${number}.PrintsWhatItsPageSays ${expect_output} lesson_${number}
    EXPECTED ${course}/${folder}/lesson.out)
  bough_script_test(Lesson${number}.SolutionPassesTheCheck ${expect_output} solution_${number}
    EXPECTED ${course}/${folder}/solution.out)
  bough_script_test(Lesson${number}.UnsolvedExerciseFailsTheCheck expect_failed_check.cmake exercise_${number})
endforeach()

foreach(name hiding never_fires)
  bough_script_test(Confusion.${name} ${expect_output} confusion_${name} EXPECTED ${course}/confusions/${name}.out)
endforeach()

if(NOT has_gnu_tools)
  return()
endif()

add_test(NAME LessonScript.ListsTheLessonsUnlessOneIsChosen
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_listing.sh ${PROJECT_SOURCE_DIR}/scripts/lesson)

# Each class in a Python file is one test. They drive a compiler or a debugger, which sanitizers would upset.
if(CMAKE_CXX_FLAGS MATCHES -fsanitize)
  return()
endif()
find_package(Python3 3.10 COMPONENTS Interpreter)
find_program(BOUGH_GDB gdb)
add_executable(debuggee debuggee.cpp)
bough_configure(debuggee)
bough_leave_unoptimized(debuggee)
target_compile_options(debuggee PRIVATE -g)
target_link_libraries(debuggee PRIVATE bough::scenegraph)
foreach(subject marking handout debugger)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${subject}_test.py)
  file(STRINGS ${subject}_test.py classes REGEX "^class .*TestCase")
  list(TRANSFORM classes REPLACE "class ([A-Za-z]+).*" "\\1")
  foreach(class ${classes})
    add_test(NAME Course.${class} COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/${subject}_test.py ${class})
    set_tests_properties(Course.${class} PROPERTIES ENVIRONMENT "BUILD=${PROJECT_BINARY_DIR};CONFIG=$<CONFIG>")
    if((NOT Python3_FOUND OR (subject STREQUAL debugger AND NOT BOUGH_GDB)) AND NOT "$ENV{CI}")
      set_tests_properties(Course.${class} PROPERTIES DISABLED ON)
    endif()
  endforeach()
endforeach()
