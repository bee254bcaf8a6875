# Defines glm::glm, from glm's own package or else from its headers in glm_INCLUDE_DIR. The package refuses a
# build with another pointer size, such as one for the browser.
if(NOT TARGET glm::glm AND NOT glm_INCLUDE_DIR)
  find_package(glm CONFIG QUIET)
endif()
if(TARGET glm::glm)
  set(glm_FOUND TRUE)
  return()
endif()

find_path(glm_INCLUDE_DIR glm/glm.hpp)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(glm REQUIRED_VARS glm_INCLUDE_DIR)
if(glm_FOUND)
  add_library(glm::glm INTERFACE IMPORTED)
  target_include_directories(glm::glm INTERFACE ${glm_INCLUDE_DIR})
endif()
