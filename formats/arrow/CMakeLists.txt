# Apart from the other formats, so that only programs that want Arrow have to load it.
bough_library(arrow)
target_link_libraries(bough_arrow PUBLIC bough::formats PRIVATE Arrow::arrow_shared Parquet::parquet_shared)

set_property(TARGET bough_arrow APPEND PROPERTY INSTALL_RPATH ${BOUGH_ARROW_FOLDER})

# conda-forge's Arrow needs the newer libstdc++ that lies beside it.
if(EXISTS ${BOUGH_ARROW_FOLDER}/libstdc++.so.6)
  target_link_libraries(bough_arrow PUBLIC ${BOUGH_ARROW_FOLDER}/libstdc++.so.6)
endif()
