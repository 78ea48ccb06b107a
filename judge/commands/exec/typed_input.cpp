#include "commands/exec/typed_input.hpp"

#include <fcntl.h>
#include <pty.h>

#include <array>

#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

/// Ctrl-D. It hands over what has come of a line so far; if nothing has, it ends the input.
constexpr char kHandOver = '\x04';

}  // namespace

TypedInput::TypedInput(Keyboard& keyboard) {
  termios lines{};
  lines.c_cflag = CS8 | CREAD | B38400;
  lines.c_lflag = ICANON;
  lines.c_cc[VEOF] = kHandOver;
  int ours = -1, theirs = -1;
  checked(openpty(&ours, &theirs, nullptr, &lines, nullptr), "open a pseudo-terminal");
  ours_ = Fd(ours);
  theirs_ = Fd(theirs);
  for (const int end : {ours, theirs}) fcntl(end, F_SETFD, FD_CLOEXEC);
  fcntl(ours, F_SETFL, O_NONBLOCK);
  thread_ = std::thread([&] { pass_lines(keyboard); });
}

TypedInput::~TypedInput() {
  stop_.write_end = Fd();
  thread_.join();
}

void TypedInput::pass_lines(Keyboard& keyboard) {
  constexpr size_t kPiece = 1024;
  try {
    while (const std::optional<std::string> line = keyboard.read_line(stop_.read_end.get())) {
      for (size_t at = 0; at < line->size(); at += kPiece) {
        const std::string piece = line->substr(at, kPiece);
        send(piece.ends_with('\n') ? piece : piece + kHandOver);
      }
      if (!line->ends_with('\n')) send({&kHandOver, 1});
    }
  } catch (const Interrupted&) {  // The main thread is interrupted too.
  } catch (const Error&) {        // The terminal is gone, which ends the input.
  }
  ours_ = Fd();
}

void TypedInput::send(std::string_view bytes) {
  while (!bytes.empty()) {
    std::array<pollfd, 2> events{{{ours_.get(), POLLOUT, 0}, {stop_.read_end.get(), POLLIN, 0}}};
    wait_for(events);
    if (events[1].revents != 0) return;
    const ssize_t written = write(ours_.get(), bytes.data(), bytes.size());
    if (written > 0) bytes.remove_prefix(static_cast<size_t>(written));
  }
}

}  // namespace judge
