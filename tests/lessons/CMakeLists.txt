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

if(has_gnu_tools)
  add_test(NAME LessonScript.ListsTheLessonsUnlessOneIsChosen
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_listing.sh ${PROJECT_SOURCE_DIR}/scripts/lesson)
endif()
