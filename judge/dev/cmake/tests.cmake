# add_unit_tests(NAME FOLDER... LINKS LIBRARY...) makes one GoogleTest program of the *_test.cpp
# files in and below the folders. `unit_tests` builds them all.
add_custom_target(unit_tests)
function(add_unit_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
  list(TRANSFORM arg_UNPARSED_ARGUMENTS APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  set(program judge_${name}_test)
  add_executable(${program} ${sources})
  target_link_libraries(${program} PRIVATE ${arg_LINKS} GTest::gtest_main)
  # Optimising the tests' own code would cost more time than it saves.
  target_compile_options(${program} PRIVATE -O0)
  set_target_properties(${program} PROPERTIES UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  add_test(NAME ${name} COMMAND ${program})
  set_tests_properties(${name} PROPERTIES LABELS unit TIMEOUT 300)
  add_dependencies(unit_tests ${program})
endfunction()

add_unit_tests(core core LINKS judge_engine) # Apart, since TSan runs it too.
add_unit_tests(libraries support compare sandbox source toolchain workspace kit LINKS judge_engine)
add_unit_tests(commands report search cost packages cli commands dev/fuzz LINKS ${units})
target_sources(judge_commands_test PRIVATE ${fuzz_targets})

# Many of these tests wait for a timeout, so there are more workers than cores.
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
math(EXPR workers "${cores} + 2")
# Debian's pytest belongs to Debian's Python, which need not be the first on PATH.
find_program(JUDGE_PYTHON python3 HINTS /usr/bin)
add_test(NAME end_to_end WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dev/tests
  COMMAND ${JUDGE_PYTHON} -B -m pytest -p no:cacheprovider -q -rs
    --numprocesses ${workers} --dist loadgroup)
set_tests_properties(end_to_end PROPERTIES
  ENVIRONMENT JUDGE_BINARY=$<TARGET_FILE:judge> TIMEOUT 3600 RUN_SERIAL ON)
