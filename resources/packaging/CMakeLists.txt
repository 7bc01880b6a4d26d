include(GNUInstallDirs)

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpglass)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpglass RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpglass PATTERN pictures EXCLUDE)

if(WARPGLASS_GUI AND UNIX AND NOT APPLE)
  install(FILES warpglass.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES warpglass.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ../icons/warpglass.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CPACK_PACKAGE_NAME warpglass)
set(CPACK_PACKAGE_CONTACT "The Warpglass project")
set(CPACK_PACKAGE_DESCRIPTION
    "Simulates CUDA kernels to show occupancy, warp scheduling, divergence and\nruntime tuning, with lessons. It needs no GPU.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or run later, which no scan of the programs can find.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core, shared-mime-info, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang, fonts-noto-cjk, qt6-translations-l10n")
include(CPack)
