#pragma once

#include <string>
#include <vector>

#include "workspace/json_text.hpp"
#include "workspace/transaction.hpp"
#include "workspace/workspace.hpp"

namespace judge {

/// One edit of a problem: its manifest as text, and the transaction for its files. The manifest
/// need only be JSON with named cases, so an edit can mend a problem that does not load.
class ProblemEdit {
 public:
  ProblemEdit(const Workspace& workspace, const std::string& name);

  Transaction& files() { return files_; }
  const std::string& text() const { return text_; }
  const Json& json() const { return json_.json(); }

  /// The problem as it was. Its first cases are those of `entries`.
  Problem problem() const;

  struct Entry {
    std::string name;
    Span span;
  };

  /// The manifest's `cases`.
  const std::vector<Entry>& entries() const { return entries_; }

  /// Null if the case is not listed.
  const Entry* entry(const std::string& name) const;

  /// Keeps CRLF and a UTF-8 byte-order mark; UTF-16 becomes UTF-8.
  void commit(std::vector<Splice> splices);

 private:
  Workspace workspace_;
  std::string name_;
  Transaction files_;
  std::string stored_;
  std::string text_;
  JsonValue json_;
  std::vector<Entry> entries_;
};

}  // namespace judge
