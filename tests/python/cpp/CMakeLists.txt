# Users' own modules, built against the installed package.
cmake_minimum_required(VERSION 3.25)
project(modules CXX)

set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_subdirectory(../../../samples/python/spaceport spaceport_build)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(bough REQUIRED COMPONENTS python)
Python_add_library(zoo MODULE WITH_SOABI zoo.cpp)
target_link_libraries(zoo PRIVATE bough::python)
target_compile_options(zoo PRIVATE -Wall -Wextra -Werror -fvisibility=hidden)
