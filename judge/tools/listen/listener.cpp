#include "tools/listen/listener.hpp"

#include <sys/eventfd.h>

#include "lib/support/error.hpp"
#include "lib/support/interrupt.hpp"

namespace judge {
namespace {

struct Refusal {
  int status;
  std::string reason;
};

constexpr Bytes kMaxMessageSize = 16 * kMiB;

/// Refuses requests from web pages, which can reach the loopback address too. A browser names the
/// page in `Origin` and its host in `Host`. It sends a page's JSON only after a CORS preflight
/// request, and this server refuses those.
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
  if (request.method != "POST") return Refusal{405, "it is not a POST request"};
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

Listener::Listener(std::optional<int> port, Notify refused)
    : refused_(std::move(refused)),
      waiting_(checked(eventfd(0, EFD_CLOEXEC | EFD_SEMAPHORE), "create an event")) {
  const std::vector<int> usual{10043, 10045, 27121, 10042, 6174, 4244, 1327};
  for (const int candidate : port ? std::vector{*port} : usual) {
    port_ = candidate;
    if (!open("127.0.0.1")) continue;
    open("::1");  // `localhost` may mean either address; IPv6 may be off.
    return;
  }
  throw Error("cannot listen on {} (in use, or not allowed). Choose another port with --port",
              port ? fmt::format("port {}", *port) : "any of the extension's ports");
}

Listener::~Listener() {
  for (Socket& socket : sockets_) {
    // The library ignores a stop that comes before its loop has started.
    while (!socket.ended && !socket.http.is_running()) std::this_thread::yield();
    socket.http.stop();
    socket.thread.join();
  }
}

std::optional<Delivery> Listener::next(std::optional<Duration> timeout) {
  if (!wait_readable(waiting_.get(), timeout)) return std::nullopt;
  eventfd_t one = 0;
  eventfd_read(waiting_.get(), &one);
  const std::lock_guard lock(mutex_);
  Delivery delivery = std::move(inbox_.front());
  inbox_.pop_front();
  return delivery;
}

bool Listener::open(const char* address) {
  Socket& socket = sockets_.emplace_back();
  configure(socket.http);
  const int bound = port_ == 0 ? socket.http.bind_to_any_port(address)
                               : (socket.http.bind_to_port(address, port_) ? port() : -1);
  if (bound < 0) {
    sockets_.pop_back();
    return false;
  }
  port_ = bound;
  socket.thread = std::thread([&socket] {
    socket.http.listen_after_bind();
    socket.ended = true;
  });
  return true;
}

void Listener::configure(httplib::Server& http) {
  using Handling = httplib::Server::HandlerResponse;
  // The library's default would share a port with another listener.
  http.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  // On a kept connection, the body of a refused request would be read as the next request.
  http.set_keep_alive_max_count(1).set_keep_alive_timeout(1).set_read_timeout(2);
  http.set_payload_max_length(kMaxMessageSize);
  const auto refuse = [this](const Refusal& refusal, httplib::Response& reply) {
    reply.status = refusal.status;
    reply.set_content(refusal.reason + "\n", "text/plain");
    refused_(refusal.reason);
  };
  http.set_pre_routing_handler([this, refuse](const auto& request, auto& reply) {
    const auto refusal = refusal_of(request, port_);
    if (refusal) refuse(*refusal, reply);
    return refusal ? Handling::Handled : Handling::Unhandled;
  });
  http.Post("/", [this, refuse](const httplib::Request& request, httplib::Response& reply) {
    try {
      reply.status = keep(read_delivery(request.body)) ? 200 : 503;
    } catch (const Error& error) {
      refuse({400, error.what()}, reply);
    }
  });
}

bool Listener::keep(Delivery delivery) {
  constexpr size_t kMaxWaiting = 1000;
  const std::lock_guard lock(mutex_);
  if (inbox_.size() >= kMaxWaiting) return false;
  inbox_.push_back(std::move(delivery));
  eventfd_write(waiting_.get(), 1);
  return true;
}

}  // namespace judge
