include(GNUInstallDirs)

install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpglass)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpglass RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/warpglass PATTERN pictures EXCLUDE)

if(WARPGLASS_GUI AND UNIX AND NOT APPLE)
  install(FILES linux/warpglass.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES linux/warpglass.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
  install(FILES ../icons/warpglass.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(WARPGLASS_GUI AND APPLE)
  set_target_properties(warpglass PROPERTIES MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in
                                             MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
  set(contents ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/warpglass.app/Contents)
  configure_file(macos/warpglass.icns ${contents}/Resources/warpglass.icns COPYONLY)
  # The window starts the runner from its own folder, and so does the command line.
  set_target_properties(warpglass-cli warpglass-runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${contents}/MacOS)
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
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "clang, fonts-noto-cjk, qt6-translations-l10n, qt6-svg-plugins")
include(CPack)
