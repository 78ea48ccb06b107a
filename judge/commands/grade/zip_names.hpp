#pragma once

#include <string>

#include "archive/zip.hpp"
#include "support/error.hpp"

namespace judge::grade {

/// Reads the names in zips that do not say their encoding.
class ZipNames {
 public:
  /// `encoding` is as iconv calls it, or empty if the teacher named none. `warn` hears of the first
  /// name that has to be taken for code page 437.
  explicit ZipNames(std::string encoding = "", Notify warn = {});

  std::string name_of(const ZipEntry& entry);

 private:
  std::string encoding_;
  Notify warn_;
};

}  // namespace judge::grade
