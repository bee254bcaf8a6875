add_custom_target(lessons_for_tests ALL)
add_dependencies(lessons_for_tests lessons)

set(course ${PROJECT_SOURCE_DIR}/samples/lessons)
set(expect_output ${PROJECT_SOURCE_DIR}/tests/samples/expect_output.sh)

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${course} ${course}/[0-9][0-9]-*)
foreach(folder ${folders})
  string(SUBSTRING ${folder} 0 2 number)
  add_test(NAME Lesson${number}.PrintsWhatItsPageSays
    COMMAND ${expect_output} ${course}/${folder}/lesson.out $<TARGET_FILE:lesson_${number}>)
  add_test(NAME Lesson${number}.SolutionPassesTheCheck
    COMMAND ${expect_output} ${course}/${folder}/solution.out $<TARGET_FILE:solution_${number}>)
  add_test(NAME Lesson${number}.UnsolvedExerciseFailsTheCheck
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/expect_failed_check.sh $<TARGET_FILE:exercise_${number}>)
endforeach()

foreach(name hiding never_fires)
  add_test(NAME Confusion.${name}
    COMMAND ${expect_output} ${course}/confusions/${name}.out $<TARGET_FILE:confusion_${name}>)
endforeach()

add_test(NAME LessonScript.ListsTheLessonsUnlessOneIsChosen
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_listing.sh ${PROJECT_SOURCE_DIR}/scripts/lesson)
