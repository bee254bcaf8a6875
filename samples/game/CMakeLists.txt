cmake_minimum_required(VERSION 3.25)
project(game CXX)

find_package(bough REQUIRED COMPONENTS window)

add_executable(game game.cpp)
target_link_libraries(game PRIVATE bough::window)
target_compile_definitions(game PRIVATE GAME_ASSETS="${PROJECT_SOURCE_DIR}/assets")
