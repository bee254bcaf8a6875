# How a program or a shared library names its own folder.
set(bough_origin $<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>)

# Most of the time for a short file goes to its headers, so a target's files are compiled as one, or in two halves.
function(bough_compile_together target)
  get_target_property(sources ${target} SOURCES)
  list(LENGTH sources batch)
  if(batch GREATER 30)
    math(EXPR batch "(${batch} + 1) / 2")
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${BOUGH_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE ${batch})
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

# Gives a target the public headers in a folder, here and in the installed package.
function(bough_headers target scope folder)
  target_include_directories(${target} ${scope} $<BUILD_INTERFACE:${folder}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(BOUGH_INSTALL)
    install(DIRECTORY ${folder}/ TYPE INCLUDE)
  endif()
endfunction()

# Links the library of an optional package. The code then sees BOUGH_HAS_<PACKAGE>, and so do the tests.
function(bough_link_if_found target package library)
  if(${package}_FOUND AND NOT BOUGH_CORE_ONLY)
    string(TOUPPER ${package} feature)
    target_link_libraries(${target} PRIVATE ${library})
    target_compile_definitions(${target} PRIVATE BOUGH_HAS_${feature})
    set_property(GLOBAL APPEND PROPERTY BOUGH_OPTIONAL_PACKAGES ${package})
  endif()
endfunction()

# The library of the current folder: its headers are in include/ and its sources in src/.
function(bough_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  # No symbol is marked for export from a DLL.
  if(WIN32)
    add_library(bough_${name} STATIC ${sources})
  else()
    add_library(bough_${name} ${sources})
  endif()
  bough_configure(bough_${name})
  bough_compile_together(bough_${name})
  target_compile_features(bough_${name} PUBLIC cxx_std_20)
  bough_headers(bough_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/include)
  set_target_properties(bough_${name} PROPERTIES
    CXX_VISIBILITY_PRESET default
    OPTIMIZE_DEPENDENCIES ON  # So that make, too, compiles a static library without waiting for those below it.
    DEFINE_SYMBOL ""  # So that static and shared libraries are compiled alike.
    INSTALL_RPATH ${bough_origin})
  if(NOT SKBUILD)  # A wheel cannot hold the links that go with a version.
    # The headers hold much of the code, so a program is built again for each minor version.
    set_target_properties(bough_${name} PROPERTIES
      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  endif()
  if(NOT EMSCRIPTEN)
    set_target_properties(bough_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  if(LINUX)  # Without this, position-independent code may not inline its own functions.
    target_compile_options(bough_${name} PRIVATE -fno-semantic-interposition)
  endif()
  bough_export(${name})
endfunction()

function(bough_program name)
  add_executable(${name} ${ARGN})
  bough_configure(${name})
  target_link_libraries(${name} PRIVATE bough::bough)
endfunction()
