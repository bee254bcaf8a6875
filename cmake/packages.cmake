set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_VENDOR "The bough authors")
set(CPACK_PACKAGE_CONTACT "The bough authors")
set(CPACK_PACKAGE_DESCRIPTION "The bough command, its libraries and their headers.")
set(CPACK_STRIP_FILES ON)

find_program(BOUGH_DPKG_QUERY dpkg-query)
if(BOUGH_DPKG_QUERY AND NOT CMAKE_CROSSCOMPILING)
  list(PREPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)  # What the programs load.
  if(TARGET bough::window)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)  # OpenGL's drivers, which are chosen as it runs.
  endif()

  # Whoever links the libraries also needs the packages that these belong to.
  set(CPACK_BOUGH_FILES_NEEDED ${Boost_INCLUDE_DIRS}/boost/version.hpp ${glm_CONFIG})
  set(file_of_TBB ${TBB_CONFIG})
  set(file_of_pugixml ${pugixml_CONFIG})
  set(file_of_ZLIB ${ZLIB_INCLUDE_DIR}/zlib.h)
  set(file_of_zstd ${zstd_INCLUDE_DIR}/zstd.h)
  foreach(package IN LISTS optional_packages)
    list(APPEND CPACK_BOUGH_FILES_NEEDED ${file_of_${package}})
  endforeach()
  set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian_dependencies.cmake)
endif()
include(CPack)
