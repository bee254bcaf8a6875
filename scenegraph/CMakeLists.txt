bough_library(scenegraph)
target_link_libraries(bough_scenegraph PUBLIC bough::framework PRIVATE Threads::Threads)
bough_link_if_found(bough_scenegraph TBB TBB::tbb)
