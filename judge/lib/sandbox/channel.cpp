#include "lib/sandbox/channel.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "lib/support/error.hpp"

namespace judge::sandbox {
namespace {

constexpr size_t kMaxMessageSize = size_t{128} * 1024;

struct alignas(cmsghdr) DescriptorSpace {
  std::array<char, CMSG_SPACE(sizeof(int) * Message::kMaxDescriptors)> bytes{};
};

}  // namespace

Message& Message::put(const std::string& text) {
  put(text.size());
  bytes_ += text;
  return *this;
}

std::string Message::take_string() {
  const auto size = take<size_t>();
  return bytes_.substr(std::exchange(taken_, taken_ + size), size);
}

Message& Message::put(const Command& command) {
  const auto put_list = [this](const auto& list) {
    put(list.size());
    for (const auto& item : list) put(std::string(item));
  };
  put_list(command.argv);
  put_list(command.environment);
  put_list(command.readable);
  return put(command.may_fork).put(command.limits);
}

Command Message::take_command() {
  const auto take_list = [this](auto& list) {
    for (auto count = take<size_t>(); count > 0; --count) list.emplace_back(take_string());
  };
  Command command;
  take_list(command.argv);
  take_list(command.environment);
  take_list(command.readable);
  command.may_fork = take<bool>();
  command.limits = take<Limits>();
  return command;
}

Message& Message::put(const RunResult& result) {
  put(result.overrun).put(result.exit_code).put(result.signal).put(result.start_error);
  put(result.cpu).put(result.wall).put(result.memory).put(result.largest_allocation);
  return put(result.inherited_limit);
}

RunResult Message::take_result() {
  return {take<Overrun>(),  take<int>(),   take<int>(),   take<int>(),  take<Duration>(),
          take<Duration>(), take<Bytes>(), take<Bytes>(), take_string()};
}

bool Message::send(int socket, std::span<const int> fds) const {
  if (bytes_.size() > kMaxMessageSize) throw OversizedCommand("its arguments are too long");
  iovec body{const_cast<char*>(bytes_.data()), bytes_.size()};
  msghdr header{};
  header.msg_iov = &body;
  header.msg_iovlen = 1;
  DescriptorSpace space;
  if (!fds.empty()) {
    header.msg_control = &space;
    header.msg_controllen = CMSG_SPACE(fds.size_bytes());
    cmsghdr* const rights = CMSG_FIRSTHDR(&header);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    rights->cmsg_len = CMSG_LEN(fds.size_bytes());
    std::memcpy(CMSG_DATA(rights), fds.data(), fds.size_bytes());
  }
  if (TEMP_FAILURE_RETRY(sendmsg(socket, &header, MSG_NOSIGNAL)) >= 0) return true;
  if (errno == EPIPE || errno == ECONNRESET) return false;
  throw_errno("reach the sandbox's helper process");
}

std::optional<Message> Message::receive(int socket) {
  std::array<char, kMaxMessageSize> buffer;  // Not zeroed, so only the part in use is resident.
  iovec body{buffer.data(), buffer.size()};
  DescriptorSpace space;
  msghdr header{};
  header.msg_iov = &body;
  header.msg_iovlen = 1;
  header.msg_control = &space;
  header.msg_controllen = sizeof space;
  const ssize_t size = TEMP_FAILURE_RETRY(recvmsg(socket, &header, MSG_CMSG_CLOEXEC));
  if (size <= 0) return std::nullopt;

  Message message(Kind::kFailed);
  message.bytes_.assign(buffer.data(), static_cast<size_t>(size));
  if (const cmsghdr* const rights = CMSG_FIRSTHDR(&header)) {
    for (size_t at = 0; at < rights->cmsg_len - CMSG_LEN(0); at += sizeof(int)) {
      int fd = -1;
      std::memcpy(&fd, CMSG_DATA(rights) + at, sizeof fd);
      message.descriptors_.emplace_back(fd);
    }
  }
  if ((header.msg_flags & MSG_CTRUNC) != 0) throw Error("too many files are open");
  return message;
}

}  // namespace judge::sandbox
