# GLOBAL lets a project that fetches bough see these targets too.
find_package(Boost 1.81 CONFIG REQUIRED GLOBAL COMPONENTS json program_options)
find_package(glm CONFIG REQUIRED GLOBAL)
find_package(TBB CONFIG REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
find_package(pugixml CONFIG REQUIRED GLOBAL)
find_package(ZLIB REQUIRED GLOBAL)
find_package(zstd CONFIG REQUIRED GLOBAL)

# Optional.
find_package(Arrow CONFIG QUIET GLOBAL)
if(Arrow_FOUND)
  find_package(Parquet CONFIG QUIET GLOBAL HINTS ${Arrow_DIR}/..)
  get_target_property(arrow_library Arrow::arrow_shared LOCATION)
  cmake_path(GET arrow_library PARENT_PATH BOUGH_ARROW_FOLDER)
endif()
