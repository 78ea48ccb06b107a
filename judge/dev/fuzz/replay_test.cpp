#include <gtest/gtest.h>

#include "dev/fuzz/targets.hpp"
#include "support/files.hpp"
#include "support/testing.hpp"

namespace judge {
namespace {

TEST(FuzzSeeds, AreReadUnlessTheirNameSaysThatTheyAreRefused) {
  for (const auto& [name, function] : kFuzzTargets) {
    const FuzzTarget target = function;
    const auto seeds = list_folder(fs::path(__FILE__).parent_path() / "seeds" / name);
    EXPECT_FALSE(seeds.empty()) << name;
    for (const fs::path& seed : seeds) {
      const std::string outcome = error_of([&] { target(read_file(seed)); });
      EXPECT_EQ(outcome != "no error", seed.filename().native().starts_with("refused-"))
          << seed << ": " << outcome;
    }
  }
}

}  // namespace
}  // namespace judge
