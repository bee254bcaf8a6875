# For scripts that run as `cmake -P SCRIPT -- COMMAND...`, and so need no shell. Sets `command` to that.
set(command "")
math(EXPR last "${CMAKE_ARGC} - 1")
foreach(index RANGE ${last})
  if(past_dashes)
    list(APPEND command "${CMAKE_ARGV${index}}")
  elseif(CMAKE_ARGV${index} STREQUAL "--")
    set(past_dashes ON)
  endif()
endforeach()

# Runs it with more arguments, and execute_process's options after those. It must succeed.
macro(run)
  execute_process(COMMAND ${command} ${ARGN} ENCODING UTF-8 COMMAND_ERROR_IS_FATAL ANY)
endmacro()

function(expect_same_files expected actual)
  file(SHA256 ${expected} expected_digest)
  file(SHA256 ${actual} actual_digest)
  if(NOT expected_digest STREQUAL actual_digest)
    message(SEND_ERROR "${actual} differs from ${expected}")
  endif()
endfunction()
