list(PREPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})

# GLOBAL lets a project that fetches bough see these targets too.
if(POLICY CMP0167 AND NOT Boost_INCLUDE_DIR)  # Headers without Boost's own package need CMake's old module.
  cmake_policy(SET CMP0167 NEW)
endif()
find_package(Boost 1.81 REQUIRED GLOBAL)
find_package(glm MODULE REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
# From glm 1.0 on, glm::glm may be a compiled library, of which bough needs nothing.
set(bough_glm $<IF:$<TARGET_EXISTS:glm::glm-header-only>,glm::glm-header-only,glm::glm>)
if(BOUGH_CORE_ONLY)
  return()
endif()

# Only headers, and only while bough itself is compiled.
find_path(BOUGH_FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_path(BOUGH_CLI11_INCLUDE_DIR CLI/App.hpp REQUIRED)
find_package(CLI11 CONFIG QUIET GLOBAL)  # vcpkg's has a compiled half.

# Optional.
find_package(TBB CONFIG QUIET GLOBAL)
find_package(pugixml CONFIG QUIET GLOBAL)
find_package(ZLIB QUIET GLOBAL)
find_package(zstd MODULE QUIET GLOBAL)
foreach(package TBB pugixml ZLIB zstd)
  if(NOT ${package}_FOUND)
    message(STATUS "bough is built without ${package}, which was not found")
  endif()
endforeach()

list(POP_FRONT CMAKE_MODULE_PATH)
find_package(Arrow CONFIG QUIET GLOBAL)
if(Arrow_FOUND)
  find_package(Parquet CONFIG QUIET GLOBAL HINTS ${Arrow_DIR}/..)
  get_target_property(arrow_library Arrow::arrow_shared LOCATION)
  cmake_path(GET arrow_library PARENT_PATH BOUGH_ARROW_FOLDER)
endif()
if(BOUGH_BUILD_WINDOW)
  find_package(SDL2 CONFIG QUIET GLOBAL)
  find_package(OpenGL QUIET GLOBAL COMPONENTS OpenGL)
  find_library(BOUGH_STB_LIBRARY stb)
  find_path(BOUGH_STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
  # For text, without which the window still works.
  find_library(BOUGH_TTF_LIBRARY SDL2_ttf)
  find_path(BOUGH_TTF_INCLUDE_DIR SDL_ttf.h PATH_SUFFIXES SDL2)
  find_package(Fontconfig QUIET GLOBAL)
endif()
