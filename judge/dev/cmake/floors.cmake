# add_floor(FOLDER [FOLDER_OR_HEADER...]) says what the sources in and below FOLDER may include.
function(add_floor folder)
  list(JOIN ARGV "," rule)
  set_property(GLOBAL APPEND PROPERTY judge_floors ${rule})
endfunction()

# Makes the target judge_floors, which fails on any other include.
function(check_floors)
  get_property(rules GLOBAL PROPERTY judge_floors)
  add_custom_target(judge_floors VERBATIM WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMAND ${CMAKE_COMMAND} "-DRULES=${rules}" -P dev/cmake/check_includes.cmake)
endfunction()
