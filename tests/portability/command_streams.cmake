# The command takes any file name, and its standard streams carry bytes as they are.
cmake_minimum_required(VERSION 3.25)
include(${CMAKE_CURRENT_LIST_DIR}/../support/command.cmake)

set(folder "Zoë's 森 🌲")
file(REMOVE_RECURSE "${folder}")
file(MAKE_DIRECTORY "${folder}")

run(convert platformer "${folder}/żółw.glb")
run(convert platformer - --format glb OUTPUT_FILE printed.glb)
expect_same_files("${folder}/żółw.glb" printed.glb)

run(convert "${folder}/żółw.glb" by-name.json)
run(convert - - INPUT_FILE printed.glb OUTPUT_FILE piped.json)
expect_same_files(by-name.json piped.json)
