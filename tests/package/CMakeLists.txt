foreach(way installed fetched)
  add_test(NAME Package.${way}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_package.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
            -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
endforeach()
