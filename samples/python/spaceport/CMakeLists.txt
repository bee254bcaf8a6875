# cmake -B build -DCMAKE_BUILD_TYPE=Release -Dbough_DIR="$(python -c 'import bough; print(bough.cmake_dir())')"
# cmake --build build && PYTHONPATH=build python leak.py
cmake_minimum_required(VERSION 3.25)
project(spaceport CXX)

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(bough REQUIRED COMPONENTS python)

Python_add_library(spaceport MODULE WITH_SOABI spaceport.cpp)
target_link_libraries(spaceport PRIVATE bough::python)
