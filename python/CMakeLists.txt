# The Python package, which pip builds: see pyproject.toml. Everything is installed in the package's own folder.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind 2.9 CONFIG REQUIRED)

# For users' own modules.
add_library(bough_python INTERFACE)
target_link_libraries(bough_python INTERFACE bough::bough)
bough_headers(bough_python INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/include)
bough_export(python)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(bough_core NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
bough_configure(bough_core)
bough_compile_together(bough_core)
target_include_directories(bough_core PRIVATE src)
target_link_libraries(bough_core PRIVATE bough::python bough::inspector)
file(GLOB bindings src/bindings/*.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP runtime)
set_source_files_properties(${bindings} PROPERTIES UNITY_GROUP bindings)

# The package as it will be installed, for the stubs to be written from.
set(package ${CMAKE_CURRENT_BINARY_DIR}/bough)
set_target_properties(bough_core PROPERTIES
  OUTPUT_NAME _core
  UNITY_BUILD_MODE GROUP
  LIBRARY_OUTPUT_DIRECTORY $<1:${package}>
  INSTALL_RPATH ${bough_origin}/${CMAKE_INSTALL_LIBDIR})
if(LINUX)  # With a RUNPATH it would load the system's C++ runtime, even where conda's pyarrow needs a newer one.
  target_link_options(bough_core PRIVATE LINKER:--disable-new-dtags)
endif()
file(GLOB modules CONFIGURE_DEPENDS bough/*.py)
set(stubs ${package}/_core.pyi ${package}/builtin.pyi)
set(python ${CMAKE_COMMAND} -E env --modify PYTHONPATH=path_list_prepend:${CMAKE_CURRENT_BINARY_DIR} ${Python_EXECUTABLE} -B)
add_custom_command(OUTPUT ${stubs}
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  COMMAND ${python} -m nanobind.stubgen --quiet --module bough._core --include-private
          --pattern-file ${CMAKE_CURRENT_SOURCE_DIR}/core_stub.patterns --output-file ${package}/_core.pyi
  COMMAND ${python} -m bough.stubs bough.builtin ${package}/builtin.pyi
  DEPENDS bough_core ${modules} core_stub.patterns
  VERBATIM)
add_custom_target(bough_stubs ALL DEPENDS ${stubs})

install(TARGETS bough_core LIBRARY DESTINATION .)
install(FILES ${modules} ${stubs} bough/py.typed DESTINATION .)
