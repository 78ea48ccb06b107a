#include "tools/report/merge.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "lib/support/error.hpp"
#include "lib/support/printable.hpp"

namespace judge {
namespace {

/// One shard of one result.
struct ShardPart {
  const std::string* file;
  Result* result;

  size_t number() const { return result->shard.number; }

  std::string label() const {
    if (result->shard.count == 1) return *file;
    return fmt::format("shard {}/{} ({})", number(), result->shard.count, *file);
  }
};

std::string subject_of(const Result& result) {
  return printable_line(fmt::format("{} on {}", result.solution, result.problem));
}

/// Groups the shards by problem and solution. If a run was given the same solution twice, its two
/// results stay in separate groups.
std::vector<std::vector<ShardPart>> parts_by_result(std::vector<SavedRun>& runs) {
  std::vector<std::vector<ShardPart>> parts;
  std::map<std::tuple<std::string, std::string, size_t>, size_t> places;
  for (SavedRun& run : runs) {
    std::map<std::pair<std::string, std::string>, size_t> seen;
    for (Result& result : run.results) {
      const size_t occurrence = seen[{result.problem, result.solution}]++;
      const auto [place, is_new] =
          places.try_emplace({result.problem, result.solution, occurrence}, parts.size());
      if (is_new) parts.emplace_back();
      parts[place->second].push_back({&run.file, &result});
    }
  }
  return parts;
}

/// Says why the two results cannot be shards of one run. Returns an empty string if they can.
std::string_view disagreement(const Result& one, const Result& other) {
  if (one.shard.count != other.shard.count) return "the numbers of shards differ";
  if (one.problem_fingerprint != other.problem_fingerprint || one.groups != other.groups) {
    return "the problem or its test cases differ";
  }
  if (one.solution_hash != other.solution_hash) return "the solution's source differs";
  if (one.language != other.language) return "the languages differ";
  if (one.limits != other.limits) return "the limits differ";
  if (one.selected_count != other.selected_count || one.selection_hash != other.selection_hash) {
    return "the selected test cases differ";
  }
  const bool both_built = !one.cases.empty() && !other.cases.empty();
  if (both_built && one.compiled != other.compiled) return "it compiled in only one of them";
  return "";
}

/// The first shard that has cases. One without cases never tried to compile the solution.
const ShardPart& first_built(const std::vector<ShardPart>& parts) {
  const auto built =
      std::ranges::find_if(parts, [](ShardPart part) { return !part.result->cases.empty(); });
  return built == parts.end() ? parts.front() : *built;
}

void require_matching(const std::vector<ShardPart>& parts) {
  const ShardPart& first = first_built(parts);
  for (const ShardPart& part : parts) {
    const std::string_view reason = disagreement(*first.result, *part.result);
    if (reason.empty()) continue;
    throw Error("{} does not match {} for {}: {}", part.label(), first.label(),
                subject_of(*first.result), reason);
  }
}

/// Throws if a shard is missing or repeated. `parts` must be sorted by shard number.
void require_each_shard_once(const std::vector<ShardPart>& parts) {
  const Result& result = *parts.front().result;
  const size_t count = result.shard.count;
  if (const auto repeated = std::ranges::adjacent_find(parts, {}, &ShardPart::number);
      repeated != parts.end()) {
    const std::string shard =
        count > 1 ? fmt::format("shard {}/{} of ", repeated->number(), count) : "";
    throw Error("{}{} is repeated: it is in {} and in {}", shard, subject_of(result),
                *repeated->file, *std::next(repeated)->file);
  }
  if (parts.size() == count) return;

  constexpr size_t kMostNamed = 10;
  const size_t missing_count = count - parts.size();
  Strings missing;
  for (size_t number = 1; missing.size() < std::min(missing_count, kMostNamed); ++number) {
    if (std::ranges::binary_search(parts, number, {}, &ShardPart::number)) continue;
    missing.push_back(fmt::format("{}/{}", number, count));
  }
  if (missing_count == 1) throw Error("shard {} is missing for {}", missing[0], subject_of(result));
  throw Error(
      "shards {}{} are missing for {}", join(missing, ", "),
      missing_count > kMostNamed ? fmt::format(" and {} more", missing_count - kMostNamed) : "",
      subject_of(result));
}

/// Throws if a case is missing or repeated, which happens when the shards got different arguments.
void require_each_case_once(const std::vector<ShardPart>& parts) {
  constexpr std::string_view kAdvice = "give every shard the same arguments, in the same order";
  const Result& result = *parts.front().result;
  std::map<size_t, const ShardPart*> holders;
  for (const ShardPart& part : parts) {
    for (const CaseResult& test : part.result->cases) {
      const auto [holder, is_new] = holders.emplace(test.index, &part);
      if (is_new) continue;
      throw Error("{} and {} both have the test case {} of {}; {}", holder->second->label(),
                  part.label(), printable_line(test.name), subject_of(result), kAdvice);
    }
  }
  if (holders.size() == result.selected_count) return;
  const std::string counts =
      fmt::format("{} of {}, but the run had {}", count_of(holders.size(), "test case"),
                  subject_of(result), result.selected_count);
  if (parts.size() == 1) throw Error("{} has {}", parts.front().label(), counts);
  throw Error("the shards have {}; {}", counts, kAdvice);
}

Result join_shards(std::vector<ShardPart>& parts) {
  require_matching(parts);
  std::ranges::stable_sort(parts, {}, &ShardPart::number);
  require_each_shard_once(parts);
  require_each_case_once(parts);

  const ShardPart& base = first_built(parts);
  Result whole = std::move(*base.result);
  whole.shard = {};
  for (const ShardPart& part : parts) {
    if (&part != &base) std::ranges::move(part.result->cases, std::back_inserter(whole.cases));
  }
  std::ranges::sort(whole.cases, {}, &CaseResult::index);
  return whole;
}

}  // namespace

std::vector<Result> merge_runs(std::vector<SavedRun> runs) {
  std::vector<Result> results;
  for (std::vector<ShardPart>& parts : parts_by_result(runs)) results.push_back(join_shards(parts));
  return results;
}

Strings unevenly_judged(const std::vector<Result>& results) {
  Strings problems;
  std::map<std::string_view, const Result*> first_of_problem;
  for (const Result& result : results) {
    const Result& first = *first_of_problem.emplace(result.problem, &result).first->second;
    const bool is_alike =
        first.problem_fingerprint == result.problem_fingerprint &&
        (first.limits == result.limits || first.time_factor != result.time_factor) &&
        first.selection_hash == result.selection_hash;
    if (!is_alike) add_once(problems, result.problem);
  }
  return problems;
}

}  // namespace judge
