# The component "engine": its library and headers. Beside the game, they are installed only when
# asked for by name, because players do not need them.
if(NOT MEOWSTAR_ENGINE_ONLY)
  set(only_by_name EXCLUDE_FROM_ALL)
endif()
install(TARGETS meowstar_engine DESTINATION ${CMAKE_INSTALL_LIBDIR}
        COMPONENT engine ${only_by_name})
install(DIRECTORY include/meowstar DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}
        COMPONENT engine ${only_by_name})
