# Passes if the exercise runs to its end and reports a wrong result. A crash or an exception will not do.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../support/command.cmake)

execute_process(COMMAND ${command} RESULT_VARIABLE status OUTPUT_VARIABLE printed ECHO_OUTPUT_VARIABLE)
if(NOT (status STREQUAL 1 AND printed MATCHES "\n *expected: " AND printed MATCHES "\nNot solved yet: [0-9]+ of [0-9]+ checks pass\\.\n"))
  message(FATAL_ERROR "It reported no wrong result, or ended with ${status} and not with 1.")
endif()
