find_package(doctest REQUIRED)
set(bare -fno-exceptions -fno-rtti)

add_library(test-main OBJECT main.cpp)
target_link_libraries(test-main PUBLIC doctest::doctest nearface::nearface)
target_compile_definitions(test-main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

add_executable(wrapper wrapper_test.cpp world_test.cpp)
add_executable(wrapper-bare wrapper_test.cpp)
target_compile_options(wrapper-bare PRIVATE ${bare})
foreach(name IN ITEMS wrapper wrapper-bare)
  target_link_libraries(${name} PRIVATE test-main)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

add_executable(unreal unreal_test.c)
target_link_libraries(unreal PRIVATE nearface::nearface m)
add_test(NAME unreal COMMAND unreal)

add_library(every-engine OBJECT camera_test.cpp queries_test.cpp see_through_test.cpp)
target_link_libraries(every-engine PUBLIC test-main scenes)
# The exact answers are slow without it, and everything else compiles faster without it.
target_compile_options(every-engine PUBLIC -O1)

foreach(engine IN LISTS ENGINES)
  string(REPLACE "-f32" "" source ${engine})
  add_executable(${engine} ${source}_test.cpp)
  target_link_libraries(${engine} PRIVATE test-main every-engine scene-${engine})
  add_test(NAME ${engine} COMMAND ${engine})

  add_executable(example-${engine} ../examples/${source}.cpp)
  target_compile_options(example-${engine} PRIVATE ${bare})
  target_link_libraries(example-${engine} PRIVATE engine-${engine})
  add_test(NAME example-${engine} COMMAND example-${engine})
  # Anchored at both ends, because a sanitizer's report must fail the test too.
  set_tests_properties(example-${engine} PROPERTIES
    PASS_REGULAR_EXPRESSION "^eye at z = 2.3, near plane 0.3\n$")

  add_test(NAME replay-${engine} COMMAND "${PROJECT_SOURCE_DIR}/../../tools/replays/check" $<TARGET_FILE:replay-${engine}>)
endforeach()
