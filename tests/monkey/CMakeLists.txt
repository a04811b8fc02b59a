add_executable(monkey_run monkey.c)
target_link_libraries(monkey_run PRIVATE test_support)
# Beside the link to the assets.
set_target_properties(monkey_run PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_test(NAME monkey.short_run COMMAND monkey_run 100000 1)
set_tests_properties(monkey.short_run PROPERTIES LABELS monkey TIMEOUT 300)
