#pragma once

#include <string>

#include "archive/zip.hpp"

namespace judge::grade {

/// Reads the names in zips that do not say their encoding.
class ZipNames {
 public:
  /// `encoding` is as iconv calls it, or empty if the teacher named none.
  explicit ZipNames(std::string encoding = "");

  std::string name_of(const ZipEntry& entry);

  /// A name that had to be taken for code page 437, or empty.
  const std::string& guessed() const { return guessed_; }

 private:
  std::string encoding_, guessed_;
};

}  // namespace judge::grade
