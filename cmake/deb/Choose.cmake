# cpack reads this once for each kind of package. Only the .deb gets the component "deb".
if(CPACK_GENERATOR STREQUAL "DEB")
  list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 1 build_and_project)
  list(APPEND CPACK_INSTALL_CMAKE_PROJECTS ${build_and_project} deb /)
endif()
