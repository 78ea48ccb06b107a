#pragma once

#include <thread>

#include "cli/keyboard.hpp"
#include "support/fd.hpp"

namespace judge {

/// Passes each line that is typed, however long, to a program's stdin. That is a pseudo-terminal,
/// since C shows a prompt before a read only if it reads from a terminal.
class TypedInput {
 public:
  explicit TypedInput(Keyboard& keyboard);
  TypedInput(const TypedInput&) = delete;
  TypedInput& operator=(const TypedInput&) = delete;
  ~TypedInput();

  int stdin_of_program() const { return theirs_.get(); }

 private:
  void pass_lines(Keyboard& keyboard);
  void send(std::string_view bytes);

  Fd ours_, theirs_;
  Pipe stop_ = make_pipe();
  std::thread thread_;
};

}  // namespace judge
