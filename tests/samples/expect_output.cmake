# Passes if the command succeeds and prints exactly the file `expected`, with either kind of line end.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../support/command.cmake)

run(OUTPUT_VARIABLE printed)
file(READ ${expected} wanted)
if(NOT printed STREQUAL wanted)
  message("${printed}")
  message(FATAL_ERROR "That is what it printed, and ${expected} differs.")
endif()
