bough_library(formats)
target_link_libraries(bough_formats PUBLIC bough::systems bough::query PRIVATE Boost::json pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)

include(${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
set(modules
  recording dom timeline positions player
  heading tree_view stack_view values_view matrix_view picture_view controls theme
  main)
list(TRANSFORM modules REPLACE "^.+$" "page/script/\\0.js")
bough_embed(bough_formats page_html page/page.html)
bough_embed(bough_formats page_style page/page.css)
bough_embed(bough_formats page_script ${modules})

if(Arrow_FOUND AND Parquet_FOUND)
  add_subdirectory(arrow)
endif()
