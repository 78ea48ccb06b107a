// validator [--original] checks one input. With --original it also rejects a ring that is outside
// the original's rules, which readings.h defines.
#include <algorithm>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>

#include "readings.h"
#include "testkit.h"

namespace {

arena::Contestant readContestant(testkit::Reader& in) {
  const auto stat = [&](const char* name) {
    in.space();
    return static_cast<int>(in.integer(name, 0, 100));
  };
  arena::Contestant contestant{};
  contestant.name = in.word("a name", 15);
  // Unlike a call's arguments, the items of a braced list are evaluated in order.
  contestant.stats = {stat("health"), stat("strength"), stat("magic"), stat("defense"),
                      stat("resistance")};
  in.space();
  contestant.magical = in.oneOf("the type", {"physical", "magical"}) == "magical";
  in.newline();
  return contestant;
}

}  // namespace

int main(int argc, char** argv) {
  const bool onlyOriginal =
      std::find(argv + 1, argv + argc, std::string_view("--original")) != argv + argc;

  testkit::Reader in;
  const long long count = in.integer("N", 0, 100);
  in.newline();
  arena::Ring ring;
  for (long long i = 0; i < count; ++i) ring.push_back(readContestant(in));
  in.end();

  if (!onlyOriginal) return 0;
  const std::optional<std::string> reason = arena::whyOutsideTheOriginal(ring);
  if (reason) std::fprintf(stderr, "outside the original's rules: %s\n", reason->c_str());
  return reason ? 1 : 0;
}
