# `cmake --install`, and the .deb and tarball that CPack makes of it.
include(GNUInstallDirs)

# The man page is made last, so it also shows that every program has been built.
get_property(programs GLOBAL PROPERTY judge_programs)
set(man_page ${PROJECT_BINARY_DIR}/judge.1)
add_custom_command(OUTPUT ${man_page}
  COMMAND ${CMAKE_COMMAND} -DJUDGE=$<TARGET_FILE:judge> -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${man_page} -P ${CMAKE_CURRENT_SOURCE_DIR}/dev/packaging/man_page.cmake
  DEPENDS ${programs} dev/packaging/man_page.cmake dev/packaging/judge.1.in)
add_custom_target(man_page DEPENDS ${man_page})
add_dependencies(programs man_page)

# The judge carries its own copy. This one is for people, and for their editors and compilers.
install(FILES lib/kit/testkit.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES dev/packaging/judge.bash RENAME judge
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh reads site-functions under /usr/local, and vendor-completions under /usr.
foreach(folder site-functions vendor-completions)
  install(FILES dev/packaging/_judge DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})
# CMake now lists the installed files here. After `sudo cmake --install`, the old list belongs to
# root, so the user can remove it but cannot overwrite it.
install(CODE "file(REMOVE \"${PROJECT_BINARY_DIR}/install_manifest.txt\")")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Runs solutions confined against test cases, finds failing inputs, and grades a class.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, gcc, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, pypy3, default-jdk-headless, rustc, parallel")
include(CPack)
