# Runs after an install: a file manager learns of replays only from these caches. Files staged
# under DESTDIR are for a package, whose manager does this itself.
if("$ENV{DESTDIR}" STREQUAL "")
  get_filename_component(share "${share}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
  # A system without these programs has no desktop to tell, so a failure is no error.
  execute_process(COMMAND update-mime-database "${share}/mime" OUTPUT_QUIET ERROR_QUIET)
  execute_process(COMMAND update-desktop-database "${share}/applications" ERROR_QUIET)
  execute_process(COMMAND touch "${share}/icons/hicolor" ERROR_QUIET)
endif()
