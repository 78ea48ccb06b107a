cmake_minimum_required(VERSION 3.22)
project(judge VERSION 2.0.0 LANGUAGES CXX
  DESCRIPTION "A local judge for programming problems")

option(BUILD_TESTING "Build the tests" ON)
option(JUDGE_WERROR "Treat warnings as errors" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")
option(JUDGE_FUZZ "Build the libFuzzer targets; needs Clang" OFF)
option(JUDGE_STATIC "Link the judge statically where possible, so that it starts sooner" ON)
option(JUDGE_UNITY "Compile in a few large units: a quicker first build, slower rebuilds" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(judge_warnings INTERFACE)
target_compile_options(judge_warnings INTERFACE
  -Wall -Wextra -Wshadow -Wconversion $<$<BOOL:${JUDGE_WERROR}>:-Werror>
  # GCC 12 reports overlaps that do not exist in std::string's operator+.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
if(JUDGE_SANITIZE STREQUAL "ON")
  set(JUDGE_SANITIZE address,undefined)
endif()
if(JUDGE_SANITIZE)
  add_compile_options(-fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${JUDGE_SANITIZE})
endif()
if(JUDGE_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(BUILD_TESTING)
  enable_testing()
  find_package(GTest QUIET)
  if(GTest_FOUND)
    add_subdirectory(solutions)
  else()
    # The programs still build, but the tests must not pass with a part of them missing.
    message(STATUS "The unit tests are left out, since GoogleTest is not installed")
    add_test(NAME install_GoogleTest_and_configure_again COMMAND ${CMAKE_COMMAND} -E false)
  endif()
endif()
add_subdirectory(judge)
