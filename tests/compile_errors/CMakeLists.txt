# Without a mistake it must compile.
add_library(no_mistake OBJECT mistakes.cpp)
bough_configure(no_mistake)
target_link_libraries(no_mistake PRIVATE bough::scenegraph)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS mistakes.cpp)
file(READ mistakes.cpp text)
string(REGEX MATCHALL "defined\\([A-Z_]+" mistakes "${text}")
list(TRANSFORM mistakes REPLACE "defined\\(" "")

find_program(BOUGH_GCC NAMES g++)
find_program(BOUGH_CLANG NAMES clang++-19 clang++-18 clang++-17 clang++-16)
foreach(compiler GCC CLANG)
  foreach(mistake ${mistakes})
    add_test(NAME CompileError.${compiler}.${mistake}
      COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/expect_error.sh ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp ${mistake}
              ${BOUGH_${compiler}} "-I$<JOIN:$<TARGET_PROPERTY:no_mistake,INCLUDE_DIRECTORIES>,;-I>"
      COMMAND_EXPAND_LISTS)
    if(NOT BOUGH_${compiler} AND NOT "$ENV{CI}")
      set_tests_properties(CompileError.${compiler}.${mistake} PROPERTIES DISABLED ON)
    endif()
  endforeach()
endforeach()

# At this level, the usual one for sanitizers, GCC refuses some of the inlining that headers may insist on.
add_library(at_o1 OBJECT ${PROJECT_SOURCE_DIR}/samples/programs/concepts.cpp)
bough_configure(at_o1)
target_link_libraries(at_o1 PRIVATE bough::bough)
target_compile_options(at_o1 PRIVATE -O1)
