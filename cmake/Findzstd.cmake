# Defines Zstandard::zstd. zstd's own CMake package is missing from some systems, and its targets' names vary.
if(zstd_DIR)  # Where that package is, below the library's own folder.
  set(zstd_hints HINTS ${zstd_DIR}/../.. ${zstd_DIR}/../../../include ${zstd_DIR}/../../../../include)
endif()
find_path(zstd_INCLUDE_DIR zstd.h ${zstd_hints})
find_library(zstd_LIBRARY NAMES zstd zstd_static ${zstd_hints})

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(zstd REQUIRED_VARS zstd_LIBRARY zstd_INCLUDE_DIR)
if(zstd_FOUND AND NOT TARGET Zstandard::zstd)
  add_library(Zstandard::zstd UNKNOWN IMPORTED)
  set_target_properties(Zstandard::zstd PROPERTIES
    IMPORTED_LOCATION ${zstd_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${zstd_INCLUDE_DIR})
endif()
