# Finds Rust, and works out the library's file names and system libraries on the Rust target.

find_program(NEARFACE_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT NEARFACE_CARGO)
  message(FATAL_ERROR "nearface is built with Rust, and cargo was not found. "
    "Install it from https://rustup.rs, or set NEARFACE_CARGO to its path.")
endif()
get_filename_component(cargo_folder "${NEARFACE_CARGO}" DIRECTORY)
find_program(NEARFACE_RUSTC rustc HINTS "${cargo_folder}" NO_CMAKE_FIND_ROOT_PATH REQUIRED)

if(NEARFACE_RUST_TARGET)
  set(nearface_triple "${NEARFACE_RUST_TARGET}")
else()
  execute_process(COMMAND "${NEARFACE_RUSTC}" --print host-tuple
    OUTPUT_VARIABLE nearface_triple OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  if(CMAKE_CROSSCOMPILING OR (MINGW AND nearface_triple MATCHES "msvc$")
      OR (MSVC AND NOT nearface_triple MATCHES "msvc$"))
    message(FATAL_ERROR "Rust would build nearface for ${nearface_triple}, which this build is not for. "
      "Set NEARFACE_RUST_TARGET to one of the targets that `rustup target list` shows.")
  endif()
endif()

# cargo writes nearface_cargo_file, which is used and installed as nearface_library.
set(nearface_import_library "")
set(nearface_soname "")
set(nearface_link_options "")
if(NOT NEARFACE_SHARED)
  set(nearface_kind STATIC)
  set(nearface_cargo_file libnearface.a)
  if(nearface_triple MATCHES "msvc$")
    set(nearface_cargo_file nearface.lib)
  endif()
  set(nearface_library ${nearface_cargo_file})
else()
  set(nearface_kind SHARED)
  if(nearface_triple MATCHES "windows")
    set(nearface_cargo_file nearface.dll)
    set(nearface_library nearface.dll)
    set(nearface_import_library libnearface.dll.a)
    if(nearface_triple MATCHES "msvc$")
      set(nearface_import_library nearface.dll.lib)
    endif()
  elseif(nearface_triple MATCHES "apple")
    set(nearface_cargo_file libnearface.dylib)
    set(nearface_library libnearface.${PROJECT_VERSION_MAJOR}.dylib)
    set(nearface_soname @rpath/${nearface_library})
    set(nearface_link_options -Clink-arg=-Wl,-install_name,${nearface_soname})
  else()
    set(nearface_cargo_file libnearface.so)
    set(nearface_library libnearface.so.${PROJECT_VERSION_MAJOR})
    if(nearface_triple MATCHES "android") # It loads only names that end in .so.
      set(nearface_library libnearface.so)
    endif()
    set(nearface_soname ${nearface_library})
    set(nearface_link_options -Clink-arg=-Wl,-soname,${nearface_soname})
  endif()
endif()

# nearface needs only what Rust's standard library needs, so an empty crate tells us.
if(DEFINED NEARFACE_SYSTEM_LIBRARIES)
  set(nearface_system_libraries ${NEARFACE_SYSTEM_LIBRARIES})
else()
  set(probe "${PROJECT_BINARY_DIR}/probe")
  file(WRITE "${probe}/probe.rs" "")
  execute_process(
    COMMAND "${NEARFACE_RUSTC}" probe.rs --crate-type staticlib --target ${nearface_triple}
      --print native-static-libs --color never
    WORKING_DIRECTORY "${probe}" ERROR_VARIABLE notes)
  file(REMOVE_RECURSE "${probe}")
  if(NOT notes MATCHES "native-static-libs:([^\r\n]*)")
    message(FATAL_ERROR "Rust cannot build for ${nearface_triple}:\n${notes}")
  endif()
  string(REGEX MATCHALL "-framework [^ ]+|[^ ]+" nearface_system_libraries "${CMAKE_MATCH_1}")
  # The game's compiler picks the C runtime. Naming one would break static and debug runtimes.
  list(FILTER nearface_system_libraries EXCLUDE REGEX "^-l(c|gcc_s|System)$|msvcrt|libcmt")
  list(REMOVE_DUPLICATES nearface_system_libraries)
endif()
