#pragma once

#include <memory>
#include <optional>
#include <string>

#include "packages/package.hpp"

namespace judge {

/// One problem from the browser.
struct Delivery {
  Package package;
  std::string batch;  ///< The same for all problems of a contest.
  size_t batch_size = 1;
};

/// A server on the loopback addresses that takes Competitive Companion's messages. It answers each
/// at once, on threads of its own, and keeps it for `next`.
class Listener {
 public:
  /// Without a port, takes the first free one of those that the extension sends to. 0 means any.
  explicit Listener(std::optional<int> port);
  ~Listener();

  int port() const;

  /// Waits for a problem; nothing if the time runs out. An Error says why a message was refused,
  /// and the listener goes on.
  std::optional<Delivery> next(std::optional<Duration> patience);

 private:
  class Server;
  std::unique_ptr<Server> server_;
};

}  // namespace judge
