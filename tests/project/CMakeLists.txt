# Tests of the project's own shape: its layers, its headers, its pictures and its tutorial.
foreach(name layers headers)
  add_test(NAME project.${name}
           COMMAND ${CMAKE_COMMAND} -DPROJECT=${PROJECT_SOURCE_DIR} -DCOMPILER=${CMAKE_C_COMPILER}
                   -P ${CMAKE_CURRENT_SOURCE_DIR}/${name}.cmake)
endforeach()

file(GLOB_RECURSE pictures CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     ${PROJECT_SOURCE_DIR}/assets/*.svg ${PROJECT_SOURCE_DIR}/examples/*.svg)
add_executable(project_svg_test svg_test.c svg_subset.c)
target_link_libraries(project_svg_test PRIVATE test_support)
add_test(NAME project.svg COMMAND project_svg_test ${pictures}
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

add_test(NAME project.tutorial COMMAND sh tests/project/tutorial.sh
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

set_tests_properties(project.layers project.headers project.svg project.tutorial
                     PROPERTIES LABELS project)
