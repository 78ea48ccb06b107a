#include "lib/source/extensions.hpp"

namespace judge {

bool has_header_extension(const fs::path& file) {
  static const Strings kExtensions = split_words(".h .hpp .hh .hxx .h++ .inc .inl .ipp .tcc .tpp");
  return contains(kExtensions, lower_extension(file));
}

bool has_source_extension(const fs::path& file) {
  static const Strings kExtensions = split_words(
      ".c .cc .cpp .cxx .c++ .py .java .rs .go .kt .pas .dpr .cs .js .hs .ml .sh .pl .rb");
  return contains(kExtensions, lower_extension(file));
}

}  // namespace judge
