#include "commands/listen/listener.hpp"

#include <httplib.h>
#include <sys/eventfd.h>

#include <atomic>
#include <deque>
#include <list>
#include <mutex>
#include <thread>
#include <variant>

#include "packages/package.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {

struct Refusal {
  int status;
  std::string reason;
};

namespace {

constexpr Bytes kMaxMessageSize = 16 * kMiB;

/// A web page can reach the loopback address too. But a browser names the page in `Origin`, names
/// the page's own host in `Host`, and asks before it sends JSON, which is never granted.
std::optional<Refusal> refusal_of(const httplib::Request& request, int port) {
  const std::string origin = request.get_header_value("Origin");
  const std::string scheme = origin.substr(0, origin.find("://"));
  if (request.has_header("Origin") &&
      !contains(Strings{"chrome-extension", "moz-extension", "safari-web-extension"}, scheme)) {
    return Refusal{403, "it came from the web page " + origin};
  }
  std::string host = to_lower(request.get_header_value("Host"));
  if (host.ends_with(fmt::format(":{}", port))) host.erase(host.rfind(':'));
  if (!contains(Strings{"localhost", "127.0.0.1", "[::1]"}, host)) {
    return Refusal{403, "it was addressed to " + host};
  }
  if (request.method != "POST") return Refusal{405, "it is no POST"};
  if (!to_lower(request.get_header_value("Content-Type")).starts_with("application/json")) {
    return Refusal{415, "its Content-Type is not application/json"};
  }
  // The library would read a chunked or compressed body without bound.
  const auto size = parse_number(request.get_header_value("Content-Length"));
  if (!size || *size < 0 || request.has_header("Transfer-Encoding") ||
      request.has_header("Content-Encoding")) {
    return Refusal{411, "it is not a plain body with a Content-Length"};
  }
  if (*size > kMaxMessageSize)
    return Refusal{413, "it is larger than " + format_size(kMaxMessageSize)};
  return std::nullopt;
}

Delivery read_delivery(const std::string& body) {
  constexpr std::int64_t kMaxBatch = 1'000'000;
  const JsonValue message = JsonValue::parse(body, "its body");
  Delivery delivery{read_companion(message), ""};
  if (const auto batch = message.find("batch")) {
    delivery.batch = batch->at("id").string();
    delivery.batch_size = static_cast<size_t>(batch->at("size").integer(1, kMaxBatch));
  }
  return delivery;
}

}  // namespace

class Listener::Server {
 public:
  ~Server() {
    for (Socket& socket : sockets_) {
      // The library ignores a stop that comes before its loop has started.
      while (!socket.ended && !socket.http.is_running()) std::this_thread::yield();
      socket.http.stop();
      socket.thread.join();
    }
  }

  /// Returns whether the port was free. `localhost` may mean either address; IPv6 may be off.
  bool listen_on(int wanted) {
    port = wanted;
    if (!open("127.0.0.1")) return false;
    open("::1");
    return true;
  }

  std::optional<Delivery> next(std::optional<Duration> patience) {
    if (!wait_readable(waiting_.get(), patience)) return std::nullopt;
    eventfd_t one = 0;
    eventfd_read(waiting_.get(), &one);
    const std::lock_guard lock(mutex_);
    auto message = std::move(inbox_.front());
    inbox_.pop_front();
    if (const auto* refusal = std::get_if<Refusal>(&message)) {
      throw Error("refused a request: {}", refusal->reason);
    }
    return std::get<Delivery>(std::move(message));
  }

  std::atomic<int> port = 0;

 private:
  struct Socket {
    httplib::Server http;
    std::thread thread;
    std::atomic<bool> ended = false;
  };

  bool open(const char* address) {
    Socket& socket = sockets_.emplace_back();
    configure(socket.http);
    const int bound = port == 0 ? socket.http.bind_to_any_port(address)
                                : (socket.http.bind_to_port(address, port) ? port.load() : -1);
    if (bound < 0) {
      sockets_.pop_back();
      return false;
    }
    port = bound;
    socket.thread = std::thread([&socket] {
      socket.http.listen_after_bind();
      socket.ended = true;
    });
    return true;
  }

  void configure(httplib::Server& http) {
    using Handling = httplib::Server::HandlerResponse;
    // The library's default would share a port with another listener.
    http.set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    // On a kept connection, the body of a refused request would be read as the next request.
    http.set_keep_alive_max_count(1).set_keep_alive_timeout(1).set_read_timeout(2);
    http.set_payload_max_length(kMaxMessageSize);
    http.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& reply) {
      const auto refusal = refusal_of(request, port);
      if (refusal) answer(*refusal, reply);
      return refusal ? Handling::Handled : Handling::Unhandled;
    });
    http.Post("/", [this](const httplib::Request& request, httplib::Response& reply) {
      try {
        answer(read_delivery(request.body), reply);
      } catch (const Error& error) {
        answer(Refusal{400, error.what()}, reply);
      }
    });
  }

  void answer(std::variant<Delivery, Refusal> message, httplib::Response& reply) {
    constexpr size_t kMaxWaiting = 1000;
    const auto* refusal = std::get_if<Refusal>(&message);
    reply.status = refusal ? refusal->status : 200;
    if (refusal) reply.set_content(refusal->reason + "\n", "text/plain");
    const std::lock_guard lock(mutex_);
    if (inbox_.size() >= kMaxWaiting) {
      reply.status = 503;
      return;
    }
    inbox_.push_back(std::move(message));
    eventfd_write(waiting_.get(), 1);
  }

  std::mutex mutex_;
  std::deque<std::variant<Delivery, Refusal>> inbox_;
  /// Counts the inbox, in a form that can be awaited together with a signal.
  Fd waiting_{checked(eventfd(0, EFD_CLOEXEC | EFD_SEMAPHORE), "create an event")};
  std::list<Socket> sockets_;
};

Listener::Listener(std::optional<int> port) : server_(std::make_unique<Server>()) {
  const std::vector<int> usual{10043, 10045, 27121, 10042, 6174, 4244, 1327};
  for (const int candidate : port ? std::vector{*port} : usual) {
    if (server_->listen_on(candidate)) return;
  }
  throw Error("cannot listen on {}: in use or not allowed; choose another with --port",
              port ? fmt::format("port {}", *port) : "any of the extension's ports");
}

Listener::~Listener() = default;

int Listener::port() const { return server_->port; }

std::optional<Delivery> Listener::next(std::optional<Duration> patience) {
  return server_->next(patience);
}

}  // namespace judge
