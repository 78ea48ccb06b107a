# add_unit(NAME FOLDER_OR_FILE... [LINKS LIBRARY...]) makes the library judge_NAME of those sources
# that no earlier unit has. They are compiled as one, so names in anonymous namespaces must differ.
function(add_unit name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS")
  list(TRANSFORM arg_UNPARSED_ARGUMENTS REPLACE "^([^.]+)$" "\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/resources/[^/]*$|_test\\.cpp$")
  get_property(taken GLOBAL PROPERTY judge_sources)
  list(REMOVE_ITEM sources "" ${taken})
  set_property(GLOBAL APPEND PROPERTY judge_sources ${sources})

  add_library(judge_${name} STATIC EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(judge_${name} PUBLIC judge_settings ${arg_LINKS})
  set_target_properties(judge_${name} PROPERTIES
    UNITY_BUILD ${JUDGE_UNITY} UNITY_BUILD_BATCH_SIZE 0 OPTIMIZE_DEPENDENCIES ON)
  set_property(GLOBAL APPEND PROPERTY judge_units judge_${name})
endfunction()

# add_program(NAME FOLDER MAIN LIBRARY [DYNAMIC]). A static program starts sooner, and so does each
# solution that it starts.
function(add_program name folder main library)
  add_executable(${name} ${main})
  add_dependencies(${name} judge_floors)
  target_link_libraries(${name} PRIVATE ${library})
  target_link_options(${name} PRIVATE $<$<CONFIG:Release>:-s>)
  if(JUDGE_LINKS_STATICALLY AND NOT "DYNAMIC" IN_LIST ARGN)
    target_link_options(${name} PRIVATE -static)
  endif()
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  add_dependencies(programs ${name})
endfunction()

# All that can be built of what is installed, and none of the tests.
add_custom_target(programs ALL)

# The same, but it fails if a command lacks a library.
add_custom_target(every_command)
add_dependencies(every_command programs)

# add_command(NAME [LINKS LIBRARY...] [NEEDS NAME...]) makes the program judge-NAME of commands/NAME.
# Where a library that it needs is missing, that target says so and fails.
function(add_command name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LINKS;NEEDS")
  set(missing "")
  foreach(library IN LISTS arg_NEEDS)
    list(APPEND arg_LINKS ${library_${library}})
    if(NOT TARGET ${library_${library}})
      list(APPEND missing ${library})
    endif()
  endforeach()
  if(missing)
    list(JOIN missing ", " missing)
    set(reason "judge ${name} needs libraries that are not installed: ${missing}")
    message(STATUS ${reason})
    add_custom_target(judge-${name} VERBATIM
      COMMAND ${CMAKE_COMMAND} -E echo ${reason} COMMAND ${CMAKE_COMMAND} -E false)
    add_dependencies(every_command judge-${name})
    return()
  endif()
  add_unit(${name} commands/${name} LINKS judge_front ${arg_LINKS})
  if(arg_NEEDS)
    set(linking DYNAMIC) # Few systems have these libraries in static form.
  endif()
  add_program(judge-${name} libexec/judge commands/own_main.cpp judge_${name} ${linking})
  target_compile_definitions(judge-${name} PRIVATE
    COMMAND_NAME="${name}" COMMAND_FUNCTION=${name}_command)
endfunction()
