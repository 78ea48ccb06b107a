# `cmake --install`, and the .deb and tarball that CPack makes of it.
include(GNUInstallDirs)

set(man_page ${PROJECT_BINARY_DIR}/judge.1)
add_custom_command(OUTPUT ${man_page}
  COMMAND ${CMAKE_COMMAND} -DJUDGE=$<TARGET_FILE:judge> -DVERSION=${PROJECT_VERSION}
    -DOUTPUT=${man_page} -P ${CMAKE_CURRENT_SOURCE_DIR}/dev/packaging/man_page.cmake
  DEPENDS judge dev/packaging/man_page.cmake dev/packaging/judge.1.in)
add_custom_target(man_page DEPENDS ${man_page})
add_dependencies(programs man_page)

# scripts/judge builds only the commands that are used, so its script first builds the others.
set(programs_folder ${PROJECT_BINARY_DIR}/libexec/judge)
list(TRANSFORM own_programs PREPEND ${programs_folder}/judge- OUTPUT_VARIABLE built_later)
foreach(file IN LISTS built_later man_page)
  install(CODE "
    if(NOT EXISTS \"${file}\" AND EXISTS \"${programs_folder}/build\")
      execute_process(COMMAND \"${programs_folder}/build\" all COMMAND_ERROR_IS_FATAL ANY)
    endif()")
endforeach()

# judge finds the other programs by its own place, so these two folders are fixed.
install(TARGETS judge DESTINATION bin)
install(DIRECTORY ${programs_folder} DESTINATION libexec USE_SOURCE_PERMISSIONS
  FILES_MATCHING PATTERN "judge-*")
# The judge carries its own copy. This one is for people, and for their editors and compilers.
install(FILES kit/testkit.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES dev/packaging/judge.bash RENAME judge
  DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh reads site-functions under /usr/local, and vendor-completions under /usr.
foreach(folder site-functions vendor-completions)
  install(FILES dev/packaging/_judge DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_PACKAGE_DESCRIPTION
  "Runs solutions confined against test cases, finds failing inputs, and grades a class.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, gcc, libc6-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, pypy3, default-jdk-headless, rustc, parallel")
include(CPack)
