# A user's project. routes_test.sh builds a copy of it, outside the checkout, by each route.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C CXX)

if(DEFINED FROM_GIT)
  include(FetchContent)
  FetchContent_Declare(nearface GIT_REPOSITORY "${FROM_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(nearface)
elseif(DEFINED FROM_FOLDER)
  add_subdirectory("${FROM_FOLDER}" nearface)
else()
  find_package(nearface 1 REQUIRED)
  # Larger projects ask more than once.
  find_package(nearface REQUIRED)
endif()

add_executable(game game.cpp)
target_compile_features(game PRIVATE cxx_std_17)
target_link_libraries(game PRIVATE nearface::nearface)

add_executable(game-c game.c)
target_link_libraries(game-c PRIVATE nearface::nearface)
