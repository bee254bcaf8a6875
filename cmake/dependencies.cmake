# GLOBAL lets a project that fetches bough see these targets too.
find_package(Boost 1.81 CONFIG REQUIRED GLOBAL COMPONENTS json program_options)
find_package(glm CONFIG REQUIRED GLOBAL)
find_package(TBB CONFIG REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
