set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The bough authors")
set(CPACK_PACKAGE_CONTACT "The bough authors")
set(CPACK_PACKAGE_DESCRIPTION "The bough command, its libraries and their headers.")
set(CPACK_STRIP_FILES ON)

# Whoever links the libraries needs these too, and they bring what the command needs.
set(boost ${Boost_VERSION_MAJOR}.${Boost_VERSION_MINOR}-dev)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libboost-json${boost}, libboost-program-options${boost}, libglm-dev, libtbb-dev, libpugixml-dev, zlib1g-dev, libzstd-dev")
if(TARGET bough::window)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libsdl2-2.0-0, libstb0, libopengl0, libgl1-mesa-dri")
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libsdl2-dev, libstb-dev")
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
include(CPack)
