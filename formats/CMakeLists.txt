bough_library(formats)
target_link_libraries(bough_formats PUBLIC bough::systems bough::query)
bough_link_if_found(bough_formats pugixml pugixml::pugixml)
bough_link_if_found(bough_formats ZLIB ZLIB::ZLIB)
bough_link_if_found(bough_formats zstd Zstandard::zstd)
# Its parser is a template, which document.cpp compiles. What is left runs seldom.
set_source_files_properties(src/json/boost_json.cpp PROPERTIES COMPILE_OPTIONS ${bough_no_optimization})

set(modules recording timeline positions player heading controls main)
list(TRANSFORM modules REPLACE "^.+$" "page/script/\\0.js")
bough_page(${CMAKE_CURRENT_BINARY_DIR}/explain.html page/page.html page/page.css ${modules})
bough_embed(bough_formats explain_page ${CMAKE_CURRENT_BINARY_DIR}/explain.html)

if(Arrow_FOUND AND Parquet_FOUND)
  add_subdirectory(arrow)
endif()

# GCC gives Boost.JSON's parser cold parts that are empty. lld then drops the unwinding table of the function that
# follows, and an error in a file would end the program.
set_source_files_properties(src/json/document.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fno-reorder-blocks-and-partition>)
