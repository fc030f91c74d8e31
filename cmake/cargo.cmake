# The target nearface_cargo: runs cargo, and copies its library into this folder of the build.

set(crate_type staticlib)
if(NEARFACE_SHARED)
  set(crate_type cdylib)
endif()

set(cargo_options --crate-type ${crate_type} --no-default-features)
if(NEARFACE_WORLD)
  list(APPEND cargo_options --features world)
endif()

set(cargo_output "${NEARFACE_CARGO_DIR}/${nearface_triple}/release")
set(products "${PROJECT_BINARY_DIR}/${nearface_library}")
set(copy_commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different
  "${cargo_output}/${nearface_cargo_file}" "${PROJECT_BINARY_DIR}/${nearface_library}")
if(nearface_import_library)
  list(APPEND products "${PROJECT_BINARY_DIR}/${nearface_import_library}")
  list(APPEND copy_commands COMMAND "${CMAKE_COMMAND}" -E copy_if_different
    "${cargo_output}/${nearface_import_library}" "${PROJECT_BINARY_DIR}")
endif()

# make names a job server that it does not hand on, which cargo would warn about.
set(environment --unset=MAKEFLAGS --unset=MFLAGS "RUSTC=${NEARFACE_RUSTC}")
if(CMAKE_OSX_DEPLOYMENT_TARGET AND nearface_triple MATCHES "darwin")
  list(APPEND environment "MACOSX_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET}")
endif()

# It always runs, because only cargo knows what is out of date.
add_custom_target(nearface_cargo ALL
  COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${NEARFACE_CARGO}" rustc
    --package nearface --lib --release --locked ${cargo_options}
    --target ${nearface_triple} --target-dir "${NEARFACE_CARGO_DIR}" -- ${nearface_link_options}
  ${copy_commands}
  BYPRODUCTS ${products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building nearface with cargo"
  USES_TERMINAL VERBATIM)
