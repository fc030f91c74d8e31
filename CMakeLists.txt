# Gives the target nearface::nearface, built by cargo. docs/cpp.md describes the options.
cmake_minimum_required(VERSION 3.21...3.31)

file(STRINGS Cargo.toml nearface_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" nearface_version "${nearface_version}")
project(nearface VERSION ${nearface_version} DESCRIPTION "Third-person camera collision" LANGUAGES C)

option(NEARFACE_SHARED "Build nearface as a shared library" ${BUILD_SHARED_LIBS})
option(NEARFACE_WORLD "Include nearface's built-in world" ON)
option(NEARFACE_INSTALL "Add nearface to the install target" ${PROJECT_IS_TOP_LEVEL})
set(NEARFACE_RUST_TARGET "" CACHE STRING "Rust target to build nearface for; empty for this computer")
set(NEARFACE_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo builds nearface")

include(cmake/platform.cmake)
include(cmake/cargo.cmake)
include(cmake/nearface-import.cmake)

nearface_import(${nearface_kind}
  LIBRARY "${PROJECT_BINARY_DIR}/${nearface_library}"
  IMPORT_LIBRARY_DIR "${PROJECT_BINARY_DIR}"
  IMPORT_LIBRARY "${nearface_import_library}"
  SONAME "${nearface_soname}"
  SYSTEM_LIBRARIES ${nearface_system_libraries}
  INCLUDE_DIRS "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/bindings/cpp/include")
set_target_properties(nearface::nearface PROPERTIES IMPORTED_GLOBAL TRUE)
add_dependencies(nearface::nearface nearface_cargo)

if(NEARFACE_INSTALL)
  include(cmake/install.cmake)
endif()
