# Defines nearface::nearface, the same for a source tree and for an installed copy.
function(nearface_import kind)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LIBRARY;IMPORT_LIBRARY_DIR;IMPORT_LIBRARY;SONAME"
    "SYSTEM_LIBRARIES;INCLUDE_DIRS")
  add_library(nearface::nearface ${kind} IMPORTED)
  set_target_properties(nearface::nearface PROPERTIES
    IMPORTED_LOCATION "${arg_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${arg_INCLUDE_DIRS}")
  if(kind STREQUAL "STATIC")
    set_property(TARGET nearface::nearface PROPERTY INTERFACE_LINK_LIBRARIES ${arg_SYSTEM_LIBRARIES})
  elseif(arg_IMPORT_LIBRARY)
    set_property(TARGET nearface::nearface
      PROPERTY IMPORTED_IMPLIB "${arg_IMPORT_LIBRARY_DIR}/${arg_IMPORT_LIBRARY}")
  else()
    set_property(TARGET nearface::nearface PROPERTY IMPORTED_SONAME "${arg_SONAME}")
  endif()
endfunction()
