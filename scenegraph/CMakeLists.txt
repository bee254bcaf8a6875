bough_library(scenegraph)
target_link_libraries(bough_scenegraph PUBLIC bough::framework PRIVATE TBB::tbb Threads::Threads)
