# The other checks in this folder build the project again, so ctest leaves them out.
add_test(NAME packages.manual
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/manual-agrees $<TARGET_FILE:meowstar>
                 ${PROJECT_SOURCE_DIR}/assets/desktop/meowstar.6)
set_tests_properties(packages.manual PROPERTIES LABELS packages)
