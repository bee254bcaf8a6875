foreach(way tarball deb fetched)
  add_test(NAME Package.${way}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_package.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
            -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
endforeach()
set_tests_properties(Package.tarball Package.deb PROPERTIES RESOURCE_LOCK cpack SKIP_RETURN_CODE 77)

add_test(NAME Manual.ManPageAndCompletionHaveEveryOption
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_options.sh $<TARGET_FILE:bough_command> ${PROJECT_SOURCE_DIR})

add_test(NAME Scripts.NeverRemoveAPackageAndExplainARefusal
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_refusal.sh ${PROJECT_SOURCE_DIR})
