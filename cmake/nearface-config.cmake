# find_package(nearface). Where both kinds of library are installed, NEARFACE_SHARED picks one,
# and failing that BUILD_SHARED_LIBS does.
if(TARGET nearface::nearface)
  return()
endif()

if(DEFINED NEARFACE_SHARED)
  set(_nearface_shared "${NEARFACE_SHARED}")
elseif(EXISTS "${CMAKE_CURRENT_LIST_DIR}/nearface-shared.cmake"
    AND (BUILD_SHARED_LIBS OR NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/nearface-static.cmake"))
  set(_nearface_shared TRUE)
else()
  set(_nearface_shared FALSE)
endif()

set(_nearface_kind static)
if(_nearface_shared)
  set(_nearface_kind shared)
endif()

if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/nearface-${_nearface_kind}.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/nearface-import.cmake")
  include("${CMAKE_CURRENT_LIST_DIR}/nearface-${_nearface_kind}.cmake")
else()
  set(nearface_FOUND FALSE)
  set(nearface_NOT_FOUND_MESSAGE
    "NEARFACE_SHARED is ${NEARFACE_SHARED}, but no ${_nearface_kind} library is installed there.")
endif()
unset(_nearface_shared)
unset(_nearface_kind)
