# What differs from one compiler to the next.

set(oldest_GNU 12)
set(oldest_Clang 16)
set(oldest_AppleClang 16)
set(oldest_MSVC 19.38)
set(oldest ${oldest_${CMAKE_CXX_COMPILER_ID}})
if(oldest AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS oldest)
  message(WARNING "bough needs version ${oldest} or later of this compiler, and it is ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

# Our own warnings and language level, which are not passed on to users' targets.
function(bough_configure target)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /wd4244 /wd4267 /utf-8 /bigobj /Zc:preprocessor)
    target_compile_definitions(${target} PRIVATE NOMINMAX _CRT_SECURE_NO_WARNINGS BOOST_ALL_NO_LIB)
    target_link_options(${target} PRIVATE /STACK:8388608)
    return()
  endif()

  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor)
  # A fused multiply-add rounds differently, and every loop and every processor must give the same bits.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)  # False alarms inside std::string: GCC bug 105329.
  endif()
  # Each program gets the stack that it would have on Linux.
  if(MINGW)
    target_compile_options(${target} PRIVATE -Wa,-mbig-obj)
    target_link_options(${target} PRIVATE LINKER:--stack,8388608)
  elseif(EMSCRIPTEN)
    target_link_options(${target} PRIVATE -sSTACK_SIZE=8MB)
    # They run under Node.js, on its files.
    target_link_options(${target} PRIVATE -sNODERAWFS -sEXIT_RUNTIME -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)
  endif()
endfunction()

# What each program that uses bough must be built with too.
function(bough_require_of_users target)
  if(BOUGH_STANDARD_CXX)
    target_compile_definitions(${target} PUBLIC BOUGH_STANDARD_CXX)
  endif()
  if(EMSCRIPTEN AND NOT CMAKE_CXX_FLAGS MATCHES -fexceptions)  # Unless asked, it ends the program at a throw.
    target_compile_options(${target} PUBLIC -fwasm-exceptions)
    target_link_options(${target} PUBLIC -fwasm-exceptions)
  endif()
endfunction()

# Quick to compile and easy to step through, whatever the build type.
set(bough_no_optimization $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
function(bough_leave_unoptimized target)
  target_compile_options(${target} PRIVATE ${bough_no_optimization})
  if(MSVC)
    target_compile_definitions(${target} PRIVATE BOUGH_UNOPTIMIZED)
  endif()
endfunction()
