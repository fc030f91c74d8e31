# The tests, examples and replay tools of the C++ side. tools/suites/cpp installs the engines and
# runs this. A game does not need it: nearface::nearface already carries the adapters.
cmake_minimum_required(VERSION 3.21...3.31)
project(nearface_engines LANGUAGES C CXX)

set(ENGINES jolt physx bullet bullet-f32 CACHE STRING "The engines to build for")
option(REPLAY_ONLY "Leave out the tests and examples" OFF)
set(PHYSX_DIR "" CACHE PATH "What tools/install/physx made")

set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_CXX_EXTENSIONS OFF)
# Otherwise nearface's own headers would be exempt from the warnings.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror)

add_subdirectory(../.. nearface)
find_package(PkgConfig REQUIRED)

# Defines the target engine-NAME, with the engine's headers exempt from the warnings.
function(add_engine name)
  add_library(engine-${name} INTERFACE)
  if(name STREQUAL "jolt")
    find_package(Jolt REQUIRED)
    set(library Jolt::Jolt)
    get_target_property(headers Jolt::Jolt INTERFACE_INCLUDE_DIRECTORIES)
    # That build has no type information for the sanitizer to read.
    target_compile_options(engine-${name} INTERFACE -fno-sanitize=vptr)
  elseif(name STREQUAL "physx")
    set(library "${PHYSX_DIR}/lib/libphysx.a" -pthread)
    set(headers "${PHYSX_DIR}/include")
    target_compile_definitions(engine-${name} INTERFACE NDEBUG PX_PHYSX_STATIC_LIB)
  else()
    set(module bullet-float64)
    if(name STREQUAL "bullet-f32")
      set(module bullet)
    endif()
    pkg_check_modules(${module} REQUIRED IMPORTED_TARGET ${module})
    set(library PkgConfig::${module})
    set(headers ${${module}_INCLUDE_DIRS})
  endif()
  target_include_directories(engine-${name} SYSTEM INTERFACE ${headers})
  target_link_libraries(engine-${name} INTERFACE ${library} nearface::nearface)
endfunction()

add_library(scenes INTERFACE)
target_include_directories(scenes INTERFACE scenes)
target_link_libraries(scenes INTERFACE nearface::nearface)

add_library(replay OBJECT replay/main.cpp)
target_link_libraries(replay PUBLIC scenes)

foreach(engine IN LISTS ENGINES)
  string(REPLACE "-f32" "" source ${engine})
  add_engine(${engine})
  add_library(scene-${engine} OBJECT scenes/${source}.cpp)
  target_link_libraries(scene-${engine} PUBLIC scenes engine-${engine})
  add_executable(replay-${engine})
  target_link_libraries(replay-${engine} PRIVATE replay scene-${engine})
endforeach()

if(NOT REPLAY_ONLY)
  enable_testing()
  add_subdirectory(tests)
endif()
