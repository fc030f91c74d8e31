# A game's build, as far as the SDK can tell: one program and one test for each source file beside this one.
cmake_minimum_required(VERSION 3.21)
project(consumer C CXX)
enable_testing()

find_package(nearface 1 REQUIRED)

set(CMAKE_C_STANDARD 99)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_STANDARD 17)
if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Werror)
  link_libraries(m)
endif()

file(GLOB_RECURSE sources RELATIVE "${PROJECT_SOURCE_DIR}" *.c *.cpp)
foreach(source IN LISTS sources)
  string(MAKE_C_IDENTIFIER ${source} name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE nearface::nearface)
  # A header copy beside a program comes before the SDK's.
  get_filename_component(folder "${PROJECT_SOURCE_DIR}/${source}" DIRECTORY)
  target_include_directories(${name} PRIVATE "${folder}")
  add_test(NAME ${name} COMMAND ${name})
endforeach()
