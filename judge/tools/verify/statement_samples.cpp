#include "tools/verify/statement_samples.hpp"

#include <cmark-gfm.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>

#include "lib/compare/compare.hpp"

namespace judge {
namespace {

struct FencedBlock {
  int line;
  std::string text;
};

std::vector<FencedBlock> blocks_tagged(std::string_view tag, std::string_view markdown) {
  const std::unique_ptr<cmark_node, void (*)(cmark_node*)> document(
      cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
  const std::unique_ptr<cmark_iter, void (*)(cmark_iter*)> walk(cmark_iter_new(document.get()),
                                                                cmark_iter_free);
  std::vector<FencedBlock> blocks;
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    const char* const info = cmark_node_get_fence_info(node);
    if (info && to_lower(info) == tag) {
      blocks.push_back({cmark_node_get_start_line(node), cmark_node_get_literal(node)});
    }
  }
  return blocks;
}

}  // namespace

Strings sample_differences(std::string_view statement, const std::string& file,
                           const std::vector<StatementSample>& samples) {
  const std::vector<FencedBlock> inputs = blocks_tagged("input", statement);
  const std::vector<FencedBlock> outputs = blocks_tagged("output", statement);
  if (inputs.empty() && outputs.empty()) return {};

  const auto has_answer = [](const StatementSample& sample) { return sample.answer.has_value(); };
  const bool answered = std::ranges::all_of(samples, has_answer);
  if (inputs.size() != samples.size() || (answered && outputs.size() != samples.size())) {
    return {fmt::format(
        "{} has {} and {}, but the problem has {}", file, count_of(inputs.size(), "input block"),
        count_of(outputs.size(), "output block"), count_of(samples.size(), "sample case"))};
  }

  Strings differences;
  const auto check = [&](const FencedBlock& block, std::string_view stored, std::string_view part,
                         const std::string& name) {
    StringSource expected(stored), actual(block.text);
    if (const std::optional<Mismatch> mismatch = compare({}, expected, actual)) {
      differences.push_back(fmt::format("{}:{}: this block differs from the {} of case {}: {}",
                                        file, block.line, part, name, mismatch->message));
    }
  };
  for (size_t i = 0; i < samples.size(); ++i) {
    check(inputs[i], samples[i].input, "input", samples[i].name);
    if (answered)
      check(outputs[i], samples[i].answer.value_or(""), "expected output", samples[i].name);
  }
  return differences;
}

}  // namespace judge
