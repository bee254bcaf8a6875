include(CMakeFindDependencyMacro)
find_dependency(Boost 1.81 CONFIG COMPONENTS json program_options)
find_dependency(glm CONFIG)
find_dependency(TBB CONFIG)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/bough-targets.cmake)
