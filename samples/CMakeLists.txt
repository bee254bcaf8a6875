add_subdirectory(lessons)
if(BOUGH_CORE_ONLY)
  bough_program(hello programs/hello.cpp)
  return()
endif()

file(GLOB scenes CONFIGURE_DEPENDS scenes/*.cpp pong/*.cpp arcade/*.cpp)
add_library(bough_samples OBJECT ${scenes})
bough_configure(bough_samples)
bough_compile_together(bough_samples)
target_link_libraries(bough_samples PUBLIC bough::cli)

# A program with the samples in it, at the top of the build folder.
function(sample_command target name)
  bough_program(${target} ${ARGN})
  bough_compile_together(${target})
  target_link_libraries(${target} PRIVATE bough_samples)
  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME ${name}
    RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>  # So written, it gets no folder for the configuration.
    INSTALL_RPATH ${bough_origin}/../${CMAKE_INSTALL_LIBDIR})
  set_property(TARGET ${target} APPEND PROPERTY INSTALL_RPATH ${BOUGH_ARROW_FOLDER})
  if(BOUGH_INSTALL)
    install(TARGETS ${target})
  endif()
endfunction()

sample_command(bough_command bough main.cpp)
add_custom_target(run_gravity COMMAND bough_command run gravity USES_TERMINAL)
if(TARGET bough::window)
  sample_command(bough_view bough-view view/main.cpp view/games.cpp view/models.cpp)
  target_link_libraries(bough_view PRIVATE bough::window)
else()
  add_custom_target(bough_view)  # "bough view" then says what is missing.
endif()

file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
foreach(source ${programs})
  cmake_path(GET source STEM name)
  bough_program(${name} ${source})
endforeach()
target_link_libraries(own_command PRIVATE bough::cli)
