# Installation to any prefix, and the Debian package. The programs, their modules and the LibTorch that they were built
# with live together in lib/raceway, and find each other by relative paths.

include(GNUInstallDirs)
set(private lib/raceway)
set(here "${CMAKE_CURRENT_LIST_DIR}")
set(modules raceway-torch)
if(RACEWAY_XGBOOST)
  list(APPEND modules raceway-xgboost)
endif()

# Only the runtimes come before the system's libraries for the programs, so that LibTorch's others shadow nothing.
set_target_properties(raceway raceway-cli ${modules} PROPERTIES INSTALL_RPATH "$ORIGIN/runtime")
set_target_properties(raceway-torch PROPERTIES INSTALL_RPATH "$ORIGIN/runtime;$ORIGIN/torch")
install(TARGETS raceway raceway-cli ${modules} RUNTIME DESTINATION ${private} LIBRARY DESTINATION ${private})
install(CODE "
  set(module [[$<TARGET_FILE:raceway-torch>]])
  set(torchRoot [[${Torch_ROOT}]])
  set(runtimeFolder [[${PROJECT_BINARY_DIR}/runtime]])
  set(private [[${private}]])
  set(programFolder [[${CMAKE_INSTALL_BINDIR}]])
  include([[${here}/CarryLibTorch.cmake]])")

install(FILES "${here}/raceway.desktop" DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES "${here}/raceway.xml" DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/raceway.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(name raceway raceway-cli)
  install(FILES "${here}/raceway.1" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${name}.1)
endforeach()
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/raceway)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/raceway)

if(torch_cuda)
  set(flavour cuda)
else()
  set(flavour cpu)
endif()
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME raceway-${flavour})
set(CPACK_PACKAGE_CONTACT "The Raceway developers" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for rolling-bearing fault diagnosis")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
  "Diagnoses bearings from their vibration, follows trends, trains networks and\nwrites reports. Carries its own LibTorch (${flavour}).")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
foreach(relation PROVIDES CONFLICTS REPLACES)
  set(CPACK_DEBIAN_PACKAGE_${relation} raceway)
endforeach()
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so escapes dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-translations-l10n)
include(CPack)
