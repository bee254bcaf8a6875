find_package(benchmark CONFIG REQUIRED)

file(GLOB harness CONFIGURE_DEPENDS harness/*.cpp)
file(GLOB ours CONFIGURE_DEPENDS contestants/bough_*.cpp)
if(NOT TARGET bough::inspector)
  list(FILTER ours EXCLUDE REGEX bough_inspector.cpp$)
endif()
bough_program(bough_benchmarks main.cpp ${harness} ${ours} contestants/raw_arrays.cpp contestants/textbook.cpp)
# Every contestant gets the library's own matrix kernel.
target_include_directories(bough_benchmarks PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/systems/src/transform)
# Or a short loop is a fifth slower whenever the linker happens to put it across two cache lines.
target_compile_options(bough_benchmarks PRIVATE -falign-loops=64)
target_link_libraries(bough_benchmarks PRIVATE benchmark::benchmark $<TARGET_NAME_IF_EXISTS:bough::inspector>)

# Each peer takes part if it is installed.
find_package(EnTT CONFIG QUIET)
if(EnTT_FOUND)
  target_sources(bough_benchmarks PRIVATE contestants/entt.cpp contestants/entt_games.cpp)
  target_link_libraries(bough_benchmarks PRIVATE EnTT::EnTT)
endif()

find_package(flecs CONFIG QUIET)  # One with the Parent storage, such as 4.1.6.
if(flecs_FOUND)
  target_sources(bough_benchmarks PRIVATE contestants/flecs.cpp contestants/flecs_games.cpp)
  target_link_libraries(bough_benchmarks PRIVATE $<IF:$<TARGET_EXISTS:flecs::flecs_static>,flecs::flecs_static,flecs::flecs>)
endif()

find_package(OpenSceneGraph QUIET)
if(OPENSCENEGRAPH_FOUND)
  target_sources(bough_benchmarks PRIVATE contestants/open_scene_graph.cpp contestants/open_scene_graph_cull.cpp)
  target_include_directories(bough_benchmarks SYSTEM PRIVATE ${OPENSCENEGRAPH_INCLUDE_DIRS})
  target_link_libraries(bough_benchmarks PRIVATE ${OPENSCENEGRAPH_LIBRARIES})
endif()

find_package(TinyGLTF CONFIG QUIET)
if(TinyGLTF_FOUND)
  target_sources(bough_benchmarks PRIVATE contestants/tinygltf.cpp)
  target_link_libraries(bough_benchmarks PRIVATE TinyGLTF::TinyGLTF)
endif()

find_package(box2d CONFIG QUIET)
if(box2d_FOUND AND box2d_VERSION VERSION_LESS 3)
  target_sources(bough_benchmarks PRIVATE contestants/box2d.cpp)
  target_link_libraries(bough_benchmarks PRIVATE box2d::box2d)
endif()

if(BOUGH_PYTHON)
  target_sources(bough_benchmarks PRIVATE contestants/polars.cpp)
  set_source_files_properties(contestants/polars.cpp PROPERTIES COMPILE_DEFINITIONS
    "BOUGH_PYTHON=\"${BOUGH_PYTHON}\";BOUGH_POLARS_SCRIPT=\"${CMAKE_CURRENT_SOURCE_DIR}/contestants/polars_join.py\"")
endif()

bough_program(bough_frames python/frames.cpp)

if(BUILD_TESTING)
  # It fails only if the contestants' results differ; no time is judged.
  add_test(NAME Benchmarks.ContestantsAgree COMMAND bough_benchmarks "--benchmark_filter=(random|cull/flat|crowd/flat)/10000/|/(200|5000)/")
  set_tests_properties(Benchmarks.ContestantsAgree PROPERTIES COST 150)  # So that it does not run last, alone.
endif()
