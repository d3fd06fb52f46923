# What `cmake --install` puts in place. The catalogs, the manual and the window's icon are inside
# the programs, so they run from any prefix.
include(GNUInstallDirs)

install(TARGETS smartmaze smartmaze-cli smartmaze-server)
install(FILES LICENSE resources/left_hand.py DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/smartmaze)

if(WIN32)
    install(FILES ${cairo_dll} ${openal_dll} TYPE BIN)
else()
    install(DIRECTORY resources/server DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/smartmaze)
    set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)
    install(FILES resources/icon.svg DESTINATION ${icons}/scalable/apps RENAME smartmaze.svg)
    install(FILES resources/icon.png DESTINATION ${icons}/64x64/apps RENAME smartmaze.png)
    install(FILES resources/smartmaze.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/smartmaze.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
endif()
