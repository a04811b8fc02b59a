# Makes the program one of Windows's own: no console, an icon, a version and a manifest.
enable_language(RC)
set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)
configure_file(${desktop}/meowstar.rc.in meowstar.rc @ONLY)
set_source_files_properties(${PROJECT_BINARY_DIR}/meowstar.rc PROPERTIES
                            OBJECT_DEPENDS "${desktop}/meowstar.ico;${desktop}/meowstar.manifest")
target_sources(meowstar PRIVATE ${PROJECT_BINARY_DIR}/meowstar.rc)
set_target_properties(meowstar PROPERTIES WIN32_EXECUTABLE ON)

# SDL2main supplies WinMain, which passes the arguments to main in UTF-8.
target_link_libraries(meowstar PRIVATE SDL2::SDL2main SDL2::SDL2)
