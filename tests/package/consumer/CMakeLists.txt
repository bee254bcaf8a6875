# A user's project, which takes bough from an installed package or, given BOUGH_GIT, from git.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

if(BOUGH_GIT)
  include(FetchContent)
  FetchContent_Declare(bough GIT_REPOSITORY ${BOUGH_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(bough)
  if(TARGET bough_command OR TARGET scenegraph_tests)
    message(FATAL_ERROR "A fetched bough must build no samples or tests")
  endif()
else()
  find_package(bough REQUIRED)
endif()

add_executable(launch ../../../samples/programs/own_command.cpp)
target_link_libraries(launch PRIVATE bough::precompiled bough::cli)

# Configuring these finds a released target that is gone. The main build has compiled them already.
add_subdirectory(../../compatibility/b3c1013 b3c1013 EXCLUDE_FROM_ALL)
