# Installs the library, the headers, a CMake package and a pkg-config file, with no absolute path.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

foreach(dir IN ITEMS bin lib include)
  string(TOUPPER ${dir} name)
  set(${dir}_dir "${CMAKE_INSTALL_${name}DIR}")
  if(IS_ABSOLUTE "${${dir}_dir}")
    file(RELATIVE_PATH ${dir}_dir "${CMAKE_INSTALL_PREFIX}" "${${dir}_dir}")
  endif()
endforeach()
set(config_dir "${lib_dir}/cmake/nearface")
set(pc_dir "${lib_dir}/pkgconfig")
file(RELATIVE_PATH config_to_prefix "${CMAKE_INSTALL_PREFIX}/${config_dir}" "${CMAKE_INSTALL_PREFIX}/")
file(RELATIVE_PATH pc_to_prefix "${CMAKE_INSTALL_PREFIX}/${pc_dir}" "${CMAKE_INSTALL_PREFIX}/")

set(library_dir "${lib_dir}")
if(nearface_import_library)
  set(library_dir "${bin_dir}")
  install(FILES "${PROJECT_BINARY_DIR}/${nearface_import_library}" DESTINATION "${lib_dir}")
endif()
if(NEARFACE_SHARED)
  install(PROGRAMS "${PROJECT_BINARY_DIR}/${nearface_library}" DESTINATION "${library_dir}")
else()
  install(FILES "${PROJECT_BINARY_DIR}/${nearface_library}" DESTINATION "${library_dir}")
endif()
if(NOT nearface_library STREQUAL nearface_cargo_file)
  # The name without a version, which -lnearface looks for.
  file(CREATE_LINK ${nearface_library} "${PROJECT_BINARY_DIR}/${nearface_cargo_file}" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/${nearface_cargo_file}" DESTINATION "${lib_dir}")
endif()
install(DIRECTORY include/ bindings/cpp/include/ DESTINATION "${include_dir}")

string(TOLOWER ${nearface_kind} kind)
configure_file(cmake/nearface-kind.cmake.in package/nearface-${kind}.cmake @ONLY)
if(nearface_triple MATCHES "^wasm32") # The C compiler may be the builder's own.
  set(CMAKE_SIZEOF_VOID_P 4)
endif()
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/nearface-config-version.cmake"
  COMPATIBILITY SameMajorVersion)
install(FILES cmake/nearface-config.cmake cmake/nearface-import.cmake
  "${PROJECT_BINARY_DIR}/package/nearface-config-version.cmake"
  "${PROJECT_BINARY_DIR}/package/nearface-${kind}.cmake"
  DESTINATION "${config_dir}")

list(TRANSFORM nearface_system_libraries REPLACE "^(.*)\\.lib$" "-l\\1" OUTPUT_VARIABLE pc_private_libraries)
list(JOIN pc_private_libraries " " pc_private_libraries)
if(NOT NEARFACE_SHARED)
  # With only a static library to find, a plain `pkg-config --libs` needs these too.
  set(pc_libraries "-lnearface ${pc_private_libraries}")
  set(pc_private_libraries "")
elseif(nearface_triple MATCHES "msvc$")
  set(pc_libraries -lnearface.dll)
else()
  set(pc_libraries -lnearface)
endif()
configure_file(cmake/nearface.pc.in package/nearface.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/nearface.pc" DESTINATION "${pc_dir}")
