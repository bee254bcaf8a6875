# A user's project, which asks for one COMPONENT of bough.
cmake_minimum_required(VERSION 3.25)
project(core_consumer CXX)

find_package(bough 0.2 REQUIRED COMPONENTS ${COMPONENT})

if(COMPONENT STREQUAL scenegraph)
  add_executable(program ../../../samples/lessons/03-two-hops/lesson.cpp)
else()
  add_executable(program ../../../samples/programs/hello.cpp)
endif()
target_link_libraries(program PRIVATE bough::${COMPONENT})
