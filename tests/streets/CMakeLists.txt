# Plays Rooftop Run with pilots of several kinds. With no argument it makes the long measurements.
# trial.c counts the game's allocations through the linker's --wrap, which Apple's lacks.
if(APPLE)
  return()
endif()

add_executable(streets streets.c trial.c)
target_link_libraries(streets PRIVATE meowstar_game)
target_link_options(streets PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)

add_test(NAME rooftops.streets COMMAND streets --quick)
set_tests_properties(rooftops.streets PROPERTIES LABELS rooftops TIMEOUT 300)
