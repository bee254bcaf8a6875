foreach(way tarball deb fetched)
  add_test(NAME Package.${way}
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_package.sh ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}
            -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER} "-DCMAKE_CXX_FLAGS=${CMAKE_CXX_FLAGS}")
endforeach()
set_tests_properties(Package.tarball Package.deb PROPERTIES RESOURCE_LOCK cpack SKIP_RETURN_CODE 77)

add_test(NAME Package.core
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_core.sh ${PROJECT_SOURCE_DIR} -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
# Each builds the library, so ctest is to start them first.
set_tests_properties(Package.fetched Package.core PROPERTIES TIMEOUT 1800 COST 200)

add_test(NAME Manual.ManPageAndCompletionHaveEveryOption
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_options.sh $<TARGET_FILE:bough_command> ${PROJECT_SOURCE_DIR})

add_test(NAME Scripts.NeverRemoveAPackageAndExplainARefusal
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_refusal.sh ${PROJECT_SOURCE_DIR})

add_test(NAME Package.KeepsTheOptionsOfB3c1013
  COMMAND ${PROJECT_SOURCE_DIR}/tests/compatibility/b3c1013/build.sh ${PROJECT_SOURCE_DIR} ${CMAKE_CXX_COMPILER})

# A test for each exported library in or below a folder, which sees only the headers of what that library links.
function(test_headers_alone folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target ${targets})
    get_target_property(name ${target} EXPORT_NAME)
    get_target_property(headers ${target} INTERFACE_INCLUDE_DIRECTORIES)
    if(name AND headers)
      list(GET headers 0 own_headers)
      set(reachable $<TARGET_PROPERTY:${target},INTERFACE_INCLUDE_DIRECTORIES>)
      separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS}")
      add_test(NAME Headers.${name}
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_headers.sh ${own_headers} ${CMAKE_CXX_COMPILER} ${flags} "-I$<JOIN:${reachable},;-I>"
        COMMAND_EXPAND_LISTS)
      set_tests_properties(Headers.${name} PROPERTIES COST 100)
    endif()
  endforeach()
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(subfolder ${subfolders})
    test_headers_alone(${subfolder})
  endforeach()
endfunction()
test_headers_alone(${PROJECT_SOURCE_DIR})
