# Our own warnings and language level, which are not passed on to users' targets.
function(bough_configure target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)  # False alarms inside std::string: GCC bug 105329.
  endif()
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
endfunction()

# Most of the time for a short file goes to its headers, so a target's files are compiled a dozen at once.
function(bough_compile_together target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BOUGH_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 14)
  # GCC takes each source file for a header then, and warns of its private types.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Makes bough_<name> known as bough::<name>, here and in the installed package.
function(bough_export name)
  add_library(bough::${name} ALIAS bough_${name})
  set_target_properties(bough_${name} PROPERTIES EXPORT_NAME ${name})
  if(BOUGH_INSTALL)
    install(TARGETS bough_${name} EXPORT bough)
  endif()
endfunction()

# The library of the current folder: its headers are in include/ and its sources in src/.
function(bough_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  add_library(bough_${name} ${sources})
  bough_configure(bough_${name})
  bough_compile_together(bough_${name})
  target_compile_features(bough_${name} PUBLIC cxx_std_20)
  target_include_directories(bough_${name} PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  set_target_properties(bough_${name} PROPERTIES
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET default
    VERSION ${PROJECT_VERSION}
    INSTALL_RPATH "$ORIGIN")
  # Without this, position-independent code may not inline its own functions.
  target_compile_options(bough_${name} PRIVATE -fno-semantic-interposition)
  bough_export(${name})
  if(BOUGH_INSTALL)
    install(DIRECTORY include/ TYPE INCLUDE)
  endif()
endfunction()

function(bough_program name)
  add_executable(${name} ${ARGN})
  bough_configure(${name})
  target_link_libraries(${name} PRIVATE bough::bough)
endfunction()
