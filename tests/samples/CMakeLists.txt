function(expect_output name expected program)
  bough_script_test(${name} expect_output.cmake ${program} EXPECTED ${PROJECT_SOURCE_DIR}/samples/${expected} ${ARGN})
endfunction()

foreach(scene gravity robot_arm)
  string(REPLACE _ - name ${scene})
  expect_output(Sample.${scene} scenes/${scene}.out bough_command run ${name})
endforeach()
expect_output(Sample.solar_system scenes/solar_system.out bough_command run solar-system --dt 0.25)

expect_output(Sample.falling scenes/falling.out bough_command run falling --frames 120)
expect_output(Sample.pong pong/pong.out bough_command run pong --frames 3600)

expect_output(Sample.spaceships scenes/spaceships.out bough_command query spaceships
  "SpaceShip($ship), Faction($ship, $own), DockedTo($ship, $planet),
   Planet($planet), RuledBy($planet, $ruler), AlliedWith($own, $ruler)")

foreach(game maze grid platformer)
  expect_output(Sample.${game} arcade/${game}.out bough_command query ${game}
    "Purse($hero), ?Coin($left) select $hero.Purse.coins, count($left)" --frames 1800)
endforeach()

if(TARGET game AND pugixml_FOUND)
  expect_output(Sample.game game/game.out game --replay ${PROJECT_SOURCE_DIR}/samples/game/play_through.json)
endif()

set(own_command_arguments run rocket --dt 1)
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/programs/*.cpp)
foreach(source ${programs})
  cmake_path(GET source STEM name)
  expect_output(Program.${name} programs/${name}.out ${name} ${${name}_arguments})
endforeach()

bough_test_program(samples_tests rewinding_test.cpp)
target_include_directories(samples_tests PRIVATE ${PROJECT_SOURCE_DIR}/samples)
target_link_libraries(samples_tests PRIVATE bough_samples)
bough_discover_tests(samples_tests)

if(has_gnu_tools)
  add_test(NAME Sample.pong_resumes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_pong.sh $<TARGET_FILE:bough_command>)
  add_test(NAME Manual.QuotesTestedCode COMMAND ${PROJECT_SOURCE_DIR}/scripts/snippets)
endif()
