#include "lib/sandbox/launcher.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include "lib/sandbox/host.hpp"
#include "lib/support/error.hpp"

namespace judge::sandbox {

void Launcher::start() {
  if (socket_) return;
  std::array<int, 2> ends{};
  checked(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()), "create a socket");
  Fd ours(ends[0]);
  const Fd theirs(ends[1]);
  pid_ = start_launcher(theirs.get(), confine_);
  socket_ = std::move(ours);
}

Layers Launcher::connect() {
  if (layers_) return *layers_;
  start();
  try {
    Message ready = receive();
    const auto layers = ready.take<Layers>();
    check_layers_(layers);
    scratch_ = Scratch(std::move(ready.descriptors().at(0)));
    return layers_.emplace(layers);
  } catch (const Error&) {
    shut_down();
    throw;
  }
}

void Launcher::prepare(const Command& command) {
  // A seccomp filter cannot be removed, so a launcher that ran a solution cannot run a compiler.
  if (command.may_fork && forbids_forking_) shut_down();
  connect();
  forbids_forking_ = !command.may_fork;
  if (!command.continues) scratch_.clear();
  if (command.limits.scratch != scratch_size_) {
    send(Message(Message::Kind::kResize).put(command.limits.scratch));
    receive();
    scratch_size_ = command.limits.scratch;
  }
  try {
    for (const std::string& name : command.files_out) {
      if (name.ends_with('/')) scratch_.make_folder(name);
    }
    for (const auto& [name, content] : command.files_in) scratch_.put(name, *content);
  } catch (const std::runtime_error& error) {
    throw OversizedCommand("{}", error.what());
  }
}

void Launcher::shut_down() {
  if (!socket_) return;
  scratch_ = Scratch();
  socket_ = Fd();
  TEMP_FAILURE_RETRY(waitpid(pid_, nullptr, 0));
  layers_.reset();
  scratch_size_ = 0;
  forbids_forking_ = false;
}

void Launcher::send(const Message& message, std::span<const int> fds) {
  if (!message.send(socket_.get(), fds))
    throw Error("the sandbox's helper process was killed. Run the command again");
}

Message Launcher::receive() {
  auto message = Message::receive(socket_.get());
  if (!message) throw Error("the sandbox's helper process was killed. Run the command again");
  if (message->kind() == Message::Kind::kFailed) throw Error("{}", message->take_string());
  return std::move(*message);
}

}  // namespace judge::sandbox
