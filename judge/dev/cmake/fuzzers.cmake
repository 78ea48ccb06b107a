# One libFuzzer program for each *_fuzz.cpp.
get_property(units GLOBAL PROPERTY judge_units)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_fuzz.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM fuzzer)
  add_executable(${fuzzer} ${source})
  target_link_libraries(${fuzzer} PRIVATE ${units} -fsanitize=fuzzer)
endforeach()
