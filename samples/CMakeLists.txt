file(GLOB scenes CONFIGURE_DEPENDS scenes/*.cpp pong/*.cpp arcade/*.cpp)
bough_program(bough_command main.cpp ${scenes})
bough_compile_together(bough_command)
target_link_libraries(bough_command PRIVATE bough::cli)
set_target_properties(bough_command PROPERTIES
  OUTPUT_NAME bough
  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
  INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
set_property(TARGET bough_command APPEND PROPERTY INSTALL_RPATH ${BOUGH_ARROW_FOLDER})
if(BOUGH_INSTALL)
  install(TARGETS bough_command)
endif()

file(GLOB programs CONFIGURE_DEPENDS programs/*.cpp)
foreach(source ${programs})
  cmake_path(GET source STEM name)
  bough_program(${name} ${source})
endforeach()
target_link_libraries(own_command PRIVATE bough::cli)
add_subdirectory(lessons)
