# Gives `library` the definition of judge::resource, with each of the further arguments in it.
function(embed_resources library)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/resources.cpp)
  target_sources(${library} PRIVATE ${output})
  set(lookups "")
  foreach(path IN LISTS ARGN)
    file(READ ${CMAKE_CURRENT_SOURCE_DIR}/${path} text)
    string(APPEND lookups "  if (path == \"${path}\") return R\"embedded(${text})embedded\";\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  file(CONFIGURE OUTPUT ${output} @ONLY CONTENT [[
#include "support/error.hpp"
#include "support/resource.hpp"

std::string_view judge::resource(std::string_view path) {
@lookups@  throw Error("no resource is called {}", path);
}
]])
endfunction()
