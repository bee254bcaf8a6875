# Other people's programs read what bough writes. Outside CI, a test whose tool is missing is left out.
add_test(NAME Exchange.GltfPassesTheKhronosValidator
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check_gltf.sh $<TARGET_FILE:bough_command>)
set_tests_properties(Exchange.GltfPassesTheKhronosValidator PROPERTIES SKIP_RETURN_CODE 77)

add_test(NAME Exchange.WithPolarsAndPandas
  COMMAND "${BOUGH_PYTHON}" ${CMAKE_CURRENT_SOURCE_DIR}/dataframes_test.py $<TARGET_FILE:bough_command>)
if(NOT (BOUGH_PYTHON AND TARGET bough::arrow) AND NOT "$ENV{CI}")
  set_tests_properties(Exchange.WithPolarsAndPandas PROPERTIES DISABLED ON)
endif()
