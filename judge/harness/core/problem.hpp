#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lib/support/clean_text.hpp"
#include "lib/support/files.hpp"
#include "lib/support/text.hpp"
#include "lib/support/units.hpp"

namespace judge {

enum class Verdict { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE, kJE, kUnchecked, kSkipped };

/// "AC", "WA", …, indexed by Verdict.
inline const std::vector<std::string>& verdict_names() {
  static const std::vector<std::string> names{"AC", "WA", "TLE", "MLE",       "OLE",
                                              "RE", "CE", "JE",  "UNCHECKED", "SKIPPED"};
  return names;
}

inline std::string_view name_of(Verdict verdict) {
  return verdict_names()[static_cast<size_t>(verdict)];
}

constexpr bool is_failure(Verdict verdict) {
  return verdict != Verdict::kAC && verdict != Verdict::kUnchecked && verdict != Verdict::kSkipped;
}

constexpr double kMaxTolerance = 1000;
constexpr Bytes kUsualSourceLimit = 64 * kKiB;

struct Limits {
  Duration time = 1000ms;
  Bytes memory = 256 * kMiB;
  Bytes output = 64 * kMiB;
  Bytes stack = 0;  ///< If it is 0, the stack may use all of the memory.

  bool operator==(const Limits&) const = default;
};

/// An input or an answer. Its content is in `file`, or in `text` if `file` is empty.
struct Data {
  fs::path file{};
  std::string text{};
  /// Stored data is used as it is, but a generated input gets a final newline if it lacks one.
  FinalNewline final_newline = FinalNewline::kAsIs;

  /// The number of stored bytes.
  Bytes size() const;

  /// The stored bytes. The source must not outlive this object.
  std::unique_ptr<ByteSource> open_raw() const;

  /// What a program gets: UTF-8 with LF line ends, or with `raw` the stored bytes.
  std::unique_ptr<ByteSource> open(bool raw, FinalNewline ending) const;
  std::unique_ptr<ByteSource> open(bool raw) const { return open(raw, final_newline); }
};

/// How an output is compared with the answer.
struct Checker {
  /// Fingerprints include these numbers, so add a new type at the end.
  enum class Type { kLines, kTokens, kExact, kFloat, kTestlib, kKattis, kNumbers, kContains };

  Type type = Type::kLines;
  bool ignore_case = false;
  double absolute = 0;
  double relative = 0;
  bool exact_integers = true;
  bool exact_spaces = false;  ///< For float: the white space must be equal too.

  fs::path source{};  ///< For testlib and Kattis: a file or a folder.
  Strings args{};
  /// The testlib points that earn full credit. With 0, the points are the case's score itself.
  double full_points = 1;

  bool is_program() const { return type == Type::kTestlib || type == Type::kKattis; }
  /// Whether every space and line break must be as in the expected output.
  bool counts_white_space() const { return type == Type::kExact || exact_spaces; }
  bool is_default() const { return *this == Checker{}; }
  bool operator==(const Checker&) const = default;
};

/// "lines", "tokens", …, indexed by Checker::Type.
const Strings& checker_type_names();
inline const std::string& name_of(Checker::Type type) {
  return checker_type_names()[static_cast<size_t>(type)];
}

/// The name of the generator that the manifest's key `generator` gives.
inline const std::string kUsualGenerator = "generator";

struct Case {
  std::string name;
  bool sample = false;
  std::string note{};
  std::string group{};
  Data input{};                       ///< Unused if the case is generated.
  std::optional<Data> answer{};       ///< Absent if it is generated, or the case has none.
  std::optional<Strings> generate{};  ///< The generator's arguments.
  std::string hash{};  ///< The "pin": the expected hashes of a generated input and its answer.
  std::optional<Checker> checker{};         ///< Replaces the problem's checker.
  std::optional<Strings> validator_args{};  ///< Replace those of its group.
  std::string generator = kUsualGenerator;  ///< The name of the generator to call.
  bool advisory = false;  ///< An advisory case is run and shown, but changes no verdict or score.
};

struct Group {
  enum class Score { kMin, kSum };

  std::string name;
  double points = 0;
  Score score = Score::kMin;
  Strings required{};  ///< This group scores only if every case of these earlier groups passes.
  std::optional<Strings> validator_args{};  ///< Replace each validator's own arguments.

  bool operator==(const Group&) const = default;
};

/// The verdicts that a solution must get. AC is always allowed.
struct Expectation {
  std::vector<Verdict> some{};   ///< If not empty, some case must get one of these.
  std::vector<Verdict> allow{};  ///< Cases may get these too.

  bool is_accepted() const { return some.empty() && allow.empty(); }
};

struct Solution {
  fs::path source;  ///< A file, or a folder of sources.
  Expectation expected{};
  std::optional<std::pair<double, double>> score{};  ///< The least and the most that it must get.
  std::string note{};                                ///< Its mistake, in a few words.
};

struct Validator {
  fs::path source;  ///< A file or a folder.
  Strings args{};
  /// Further arguments. A valid input that is rejected with these added makes an advisory case.
  Strings strict_args{};
};

/// Supplies `main` to a solution that has none.
struct Driver {
  fs::path source;
  std::vector<fs::path> headers{};
};

/// "1", "log n", …, from the slowest growth to the fastest.
const Strings& complexity_names();

/// The standards that a problem may choose for the language "cpp" or "c".
Strings standard_names(std::string_view language);

/// The parts of a problem that are for people to read.
struct Description {
  std::string title{};
  std::string url{};
  std::string note{};
  fs::path statement{};
  std::string language{};                        ///< The statement's, such as "fr".
  std::map<std::string, std::string> credits{};  ///< Under keys such as "author" and "license".
};

/// The files that a solver works on and hands in, and what the problem's site expects.
struct Solving {
  fs::path attempt{};  ///< The user's own solution. It may be wrong, so it gives no answers.
  fs::path starter{};  ///< The file that a new attempt is copied from.
  fs::path hand_in{};  ///< What `submit` sends by default, if not the reference.
  std::optional<Bytes> source_limit{};  ///< The largest file that the problem's site takes.
  std::string java_class{};  ///< The name that the site needs a Java solution's class to have.
  /// The site's judge is interactive, even if there is no interactor here.
  bool is_interactive = false;
};

/// What the author claims about the problem. Tools can check it, and judging does not use it.
struct Claims {
  std::string complexity{};           ///< How time is meant to grow with SIZE.
  bool partial_validation = false;    ///< The validators check only some of the rules.
  std::vector<Solution> solutions{};  ///< All known solutions, including the reference.
};

/// A problem, whichever format it was read from. Paths are absolute, and a path is empty if the
/// problem has no such file.
struct Problem {
  std::string name;
  fs::path workspace{};  ///< Empty if the problem is in no workspace.

  std::string tests{};  ///< The value of `--tests`, if the cases come from there.
  Limits limits{};
  std::map<std::string, double> time_factors{};  ///< By language id.
  size_t passes = 1;                             ///< The most runs of a solution on one case.
  bool raw_data = false;
  std::string input_file{};   ///< The solution reads this file in its folder, and not stdin.
  std::string output_file{};  ///< The solution writes this file, and not stdout.
  Checker checker{};
  std::optional<Checker> interactor{};  ///< Of type testlib or Kattis.
  std::vector<Validator> validators{};
  std::map<std::string, fs::path> generators{};
  std::optional<Driver> driver{};

  std::map<std::string, Strings> flags{};  ///< Further compiler flags, by language.
  std::string cpp_standard{};              ///< Such as "c++17".
  std::string c_standard{};                ///< Such as "c11".
  bool prefer_pypy = false;

  std::vector<Case> cases{};
  std::vector<Group> groups{};
  fs::path reference{};

  // Judging does not depend on these three.
  Description about{};
  Solving solving{};
  Claims claims{};

  const std::string& title_or_name() const { return about.title.empty() ? name : about.title; }

  /// The source of the generator with this name, or an empty path.
  fs::path generator(const std::string& called = kUsualGenerator) const;

  /// What commands judge when no file is named.
  const fs::path& usual_solution() const {
    return solving.attempt.empty() ? reference : solving.attempt;
  }

  /// Whether the file is the problem's own right solution, and not the user's.
  bool is_model_solution(const fs::path& file) const {
    return file != solving.attempt && (file == reference || file == solving.hand_in);
  }

  /// Whether the solution is only the user's attempt, with no expected verdict or score.
  bool is_mere_attempt(const Solution& solution) const {
    return solution.source == solving.attempt && solution.source != reference &&
           solution.expected.is_accepted() && !solution.score;
  }

  /// How many cases share in the group's points.
  size_t size_of(const Group& group) const;

  double time_factor(const std::string& language) const;
  Limits limits_for(const std::string& language) const;

  bool can_ask_for_passes() const {
    return interactor.value_or(checker).type == Checker::Type::kKattis;
  }

  const Checker& checker_of(const Case& test) const {
    return test.checker ? *test.checker : checker;
  }

  /// Whether a case needs a stored answer. An interactive case needs none, unless a checker
  /// compares a testlib interactor's log with it. A case with several passes needs none either.
  bool needs_answers(const Case* test = nullptr) const {
    if (passes > 1) return false;
    const bool has_checker = !(test ? checker_of(*test) : checker).is_default();
    return !interactor || (interactor->type == Checker::Type::kTestlib && has_checker);
  }
};

}  // namespace judge
