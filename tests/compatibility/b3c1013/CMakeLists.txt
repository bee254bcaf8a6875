# Built as a user's programs are: with no precompiled header, and with nothing but one of bough's targets.
foreach(library framework scenegraph components systems query formats cli bough)
  if(NOT TARGET bough::${library})
    message(FATAL_ERROR "The released target bough::${library} is gone")
  endif()
endforeach()

function(released_program name library)
  add_executable(b3c1013_${name} ${name}.cpp)
  target_link_libraries(b3c1013_${name} PRIVATE ${library})
  target_compile_options(b3c1013_${name} PRIVATE -O0)
  add_test(NAME Released.b3c1013.${name} COMMAND b3c1013_${name})
endfunction()

released_program(scenegraph bough::scenegraph)
released_program(systems bough::systems)
released_program(formats bough::cli)
released_program(members bough::cli)
released_program(own_names bough::bough)

# These two exist wherever what they need is found.
if(Parquet_FOUND)
  released_program(arrow bough::arrow)
endif()
if(SDL2_FOUND AND OpenGL_FOUND AND TARGET bough::window)
  released_program(window bough::window)
endif()
