include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/bough)
install(EXPORT bough NAMESPACE bough:: FILE bough-targets.cmake DESTINATION ${package_dir})
write_basic_package_version_file(bough-config-version.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/bough-config.cmake.in bough-config.cmake @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/bough-config.cmake ${PROJECT_BINARY_DIR}/bough-config-version.cmake DESTINATION ${package_dir})
install(FILES LICENSE TYPE DOC)
