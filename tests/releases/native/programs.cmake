# Joins the project in bindings/cpp, which finds the engines. RELEASES has a folder for each release.
add_custom_target(released)

function(add_released name source library)
  add_executable(${name} "${source}")
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/released")
  set_target_properties(${name} PROPERTIES C_STANDARD 99 CXX_STANDARD 17)
  # A game may treat warnings as errors. An example may leave a variable for its reader to use.
  target_compile_options(${name} PRIVATE -Wall -Wextra -Werror -Wno-unused)
  target_link_libraries(${name} PRIVATE ${library} m)
  add_dependencies(released ${name})
endfunction()

add_released(manual-c "${CMAKE_CURRENT_LIST_DIR}/manual.c" nearface::nearface)
add_released(manual-cpp "${CMAKE_CURRENT_LIST_DIR}/manual.cpp" engine-jolt)

file(GLOB releases RELATIVE "${RELEASES}" "${RELEASES}/*")
foreach(release IN LISTS releases)
  add_released(minimal-${release} "${RELEASES}/${release}/examples/minimal.c" nearface::nearface)
  foreach(engine IN LISTS ENGINES)
    add_released(${engine}-${release} "${RELEASES}/${release}/bindings/cpp/examples/${engine}.cpp" engine-${engine})
  endforeach()
endforeach()
