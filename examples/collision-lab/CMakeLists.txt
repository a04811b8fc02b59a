cmake_minimum_required(VERSION 3.16)
project(CollisionLab LANGUAGES C)

find_package(MeowStar REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.c bench/*.c case/*.c view/*.c)
add_executable(collision-lab ${sources})
target_include_directories(collision-lab PRIVATE .)
target_link_libraries(collision-lab PRIVATE MeowStar::MeowStar)

# A game looks for the folder "assets" beside itself.
add_custom_target(collision-lab-assets COMMAND ${CMAKE_COMMAND} -E copy_directory
                  ${CMAKE_CURRENT_SOURCE_DIR}/assets ${CMAKE_CURRENT_BINARY_DIR}/assets)
add_dependencies(collision-lab collision-lab-assets)
