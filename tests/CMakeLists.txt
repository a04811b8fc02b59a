file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC PROJECT_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC meowstar_app)

# Tests that start the whole game find its assets as it does.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets SYMBOLIC)

# Each unit/LABEL/NAME_test.c is a program, and is the test LABEL.NAME with that label.
file(GLOB unit_tests CONFIGURE_DEPENDS unit/*/*_test.c)
foreach(source IN LISTS unit_tests)
  string(REGEX MATCH "([^/]+)/([^/]+)_test\\.c$" _ ${source})
  set(label ${CMAKE_MATCH_1})
  set(test ${label}.${CMAKE_MATCH_2})
  set(program ${label}_${CMAKE_MATCH_2}_test)
  add_executable(${program} ${source})
  target_link_libraries(${program} PRIVATE test_support)
  add_test(NAME ${test} COMMAND ${program})
  set_tests_properties(${test} PROPERTIES LABELS ${label} SKIP_RETURN_CODE 77 TIMEOUT 300)
endforeach()

# Any other folder of tests or tools describes itself.
file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file IN LISTS folders)
  get_filename_component(folder ${list_file} DIRECTORY)
  add_subdirectory(${folder})
endforeach()
