bough_library(cli)
target_link_libraries(bough_cli PUBLIC bough::formats PRIVATE Boost::program_options)
target_compile_definitions(bough_cli PRIVATE BOUGH_VERSION="${PROJECT_VERSION}")
