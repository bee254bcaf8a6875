bough_library(scenegraph)
target_link_libraries(bough_scenegraph PUBLIC bough::framework PRIVATE Threads::Threads)
bough_link_if_found(bough_scenegraph TBB TBB::tbb)
if(LINUX)  # For gdb's printers.
  set_source_files_properties(src/editing/editor.cpp PROPERTIES
    COMPILE_OPTIONS "-g;$<$<CXX_COMPILER_ID:Clang>:-fstandalone-debug>")
endif()
