// Tools for a problem's validator and generator: a strict reader, a portable random sequence and
// the generator's arguments. The judge puts this header on the include path in every workspace.
// It needs C++17 and nothing but the standard library.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <numeric>
#include <string>
#include <string_view>
#include <type_traits>
#include <unordered_set>
#include <utility>
#include <vector>

namespace testkit {

using Names = std::initializer_list<std::string_view>;

namespace detail {

[[noreturn]] inline void stop(int status, const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(status);
}

inline std::string join(Names names) {
  std::string text;
  for (std::string_view name : names) text.append(text.empty() ? "" : ", ").append(name);
  return text;
}

inline bool contains(Names names, std::string_view wanted) {
  for (std::string_view name : names) {
    if (name == wanted) return true;
  }
  return false;
}

/// Records whether the values of one input reach the ends of their allowed ranges. The judge asks
/// for this by naming a file in TESTKIT_BOUNDS; without that, nothing is kept or written.
class Bounds {
 public:
  void record(const std::string& name, long long value, long long low, long long high) {
    constexpr std::size_t kMostNames = 64;  // Names such as "a[17]" would make the list grow.
    if (!file_) return;
    std::size_t at = 0;
    while (at < ranges_.size() && ranges_[at].name != name) ++at;
    if (at == kMostNames) return;
    if (at == ranges_.size()) ranges_.push_back({name, {low}, {high}});
    ranges_[at].least.see(value, low);
    ranges_[at].most.see(value, high);
  }

  /// Writes lines such as `least 1 0 n`. The fields are which end of the range it is, its value or
  /// `varies`, whether some value reached it, and the name.
  void write() const {
    std::FILE* const out = file_ ? std::fopen(file_, "a") : nullptr;
    if (!out) return;
    for (const Range& range : ranges_) {
      range.least.write(out, "least", range.name);
      range.most.write(out, "most", range.name);
    }
    std::fclose(out);
  }

 private:
  struct End {
    long long bound;
    bool varies = false;
    bool reached = false;

    void see(long long value, long long present_bound) {
      varies |= present_bound != bound;
      reached |= value == present_bound;
    }
    void write(std::FILE* out, const char* side, const std::string& name) const {
      std::fprintf(out, "%s %s %d %s\n", side, varies ? "varies" : std::to_string(bound).c_str(),
                   reached ? 1 : 0, name.c_str());
    }
  };
  struct Range {
    std::string name;
    End least;
    End most;
  };

  const char* file_ = std::getenv("TESTKIT_BOUNDS");
  std::vector<Range> ranges_;
};

}  // namespace detail

/// Reads an input strictly, byte for byte. It prints the first error to stderr with its line and
/// column, and ends the program with status 1. Each `name` is what that message calls the value.
class Reader {
 public:
  /// Reads standard input.
  Reader() {
    char block[1 << 16];
    while (const std::size_t count = std::fread(block, 1, sizeof block, stdin)) {
      text_.append(block, count);
      if (count < sizeof block) break;
    }
  }
  explicit Reader(std::string text) : text_(std::move(text)) {}

  /// An integer in low..high. Spellings such as +1, 01 and -0 are rejected.
  long long integer(const std::string& name, long long low, long long high) {
    const std::string_view text = token();
    long long value = 0;
    std::from_chars(text.data(), text.data() + text.size(), value);
    if (text != std::to_string(value) || value < low || value > high) {
      expected(name + " (an integer in " + std::to_string(low) + ".." + std::to_string(high) + ")");
    }
    bounds_.record(name, value, low, high);
    return value;
  }

  /// A whole line of `count` integers, one space apart. With a count of 0 the line is empty.
  std::vector<long long> integerLine(const std::string& name, long long count, long long low,
                                     long long high) {
    std::vector<long long> values;
    for (long long i = 0; i < count; ++i) {
      if (i > 0) space();
      values.push_back(integer(name, low, high));
    }
    newline();
    return values;
  }

  /// From 1 to `longest` bytes, none of them white space or a control character.
  std::string word(const std::string& name, std::size_t longest) {
    const std::string_view text = token();
    if (text.empty() || text.size() > longest) {
      expected(name + " (1 to " + std::to_string(longest) + " characters)");
    }
    const auto length = static_cast<long long>(text.size());
    const auto most = static_cast<long long>(longest);  // Negative for npos, which is no bound.
    bounds_.record("the length of " + name, length, 1, most < 0 ? length : most);
    return std::string(text);
  }

  std::string oneOf(const std::string& name, Names choices) {
    const std::string_view text = token();
    if (!detail::contains(choices, text)) expected(name + " (" + detail::join(choices) + ")");
    return std::string(text);
  }

  void space() { separator(' ', "a space"); }
  void newline() { separator('\n', "the end of the line"); }

  /// Requires that nothing is left. Every validator ends with this call.
  void end() {
    start_ = next_;
    if (next_ < text_.size()) expected("the end of the input");
    bounds_.write();
  }

  /// Rejects the input at the item read last, for a rule that the calls above cannot express.
  [[noreturn]] void fail(const std::string& message) const {
    std::size_t line = 1;
    std::size_t column = 1;
    for (std::size_t i = 0; i < start_; ++i) {
      if (text_[i] == '\n') ++line;
      column = text_[i] == '\n' ? 1 : column + 1;
    }
    detail::stop(
        1, "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + message);
  }

 private:
  std::string_view tokenAt(std::size_t start) const {
    std::size_t stop = start;
    while (stop < text_.size() && static_cast<unsigned char>(text_[stop]) > ' ' &&
           text_[stop] != '\x7f') {
      ++stop;
    }
    return std::string_view(text_).substr(start, stop - start);
  }

  std::string_view token() {
    start_ = next_;
    const std::string_view text = tokenAt(start_);
    next_ += text.size();
    return text;
  }

  void separator(char wanted, const char* name) {
    start_ = next_;
    if (next_ == text_.size() || text_[next_] != wanted) expected(name);
    ++next_;
  }

  std::string found() const {
    constexpr std::size_t kShown = 30;
    if (start_ == text_.size()) return "the end of the input";
    const std::string_view text = tokenAt(start_);
    if (text.substr(0, 3) == "\xEF\xBB\xBF") return "a byte order mark";
    if (!text.empty()) {
      return '"' + std::string(text.substr(0, kShown)) + (text.size() > kShown ? "...\"" : "\"");
    }
    switch (text_[start_]) {
      case ' ': return "a space";
      case '\n': return "the end of the line";
      case '\t': return "a tab";
      case '\r': return "a carriage return";
      default: return "control character " + std::to_string(text_[start_]);
    }
  }

  [[noreturn]] void expected(const std::string& what) const {
    fail("expected " + what + ", found " + found());
  }

  std::string text_;
  std::size_t start_ = 0;  ///< Where the item read last begins.
  std::size_t next_ = 0;
  detail::Bounds bounds_;
};

/// SplitMix64. Unlike rand(), std::shuffle and the standard distributions, it gives the same values
/// with every compiler. Draw only one value in each statement: C++ does not fix the order in which
/// arguments are evaluated, so `f(random.next(), random.next())` differs between compilers.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    state_ += 0x9E3779B97F4A7C15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
  }

  /// A uniform integer in low..high, both included. An empty range ends the program with status 2.
  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  Integer between(Low low, High high) {
    static_assert(std::is_integral_v<Integer>, "between() works only with integers");
    if (static_cast<Integer>(low) > static_cast<Integer>(high)) {
      detail::stop(2,
                   "there is no integer in " + std::to_string(low) + ".." + std::to_string(high));
    }
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t count = static_cast<std::uint64_t>(high) - first + 1;
    if (count == 0) return static_cast<Integer>(next());  // All 2^64 values.
    // The lowest 2^64 mod count draws would favour small results, so they are drawn again.
    std::uint64_t bits = next();
    while (bits < (0 - count) % count) bits = next();
    const std::uint64_t value = first + bits % count;
    return static_cast<Integer>(value);
  }

  bool chance(int percent) { return between(1, 100) <= percent; }

  /// One of `items`, which must not be empty.
  template <class Item>
  Item pick(const std::vector<Item>& items) {
    return items[static_cast<std::size_t>(between(0, static_cast<long long>(items.size()) - 1))];
  }
  template <class Item>
  Item pick(std::initializer_list<Item> items) {
    return pick(std::vector<Item>(items));
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[between(std::size_t{0}, left - 1)]);
    }
  }

  /// The `count` integers from `first` upwards, in a random order.
  std::vector<int> permutation(int count, int first = 1) {
    if (count < 0) detail::stop(2, "no permutation has " + std::to_string(count) + " items");
    std::vector<int> items(static_cast<std::size_t>(count));
    std::iota(items.begin(), items.end(), first);
    shuffle(items);
    return items;
  }

  /// `count` different integers in low..high, in a random order. The range may be huge.
  template <class Low, class High, class Integer = std::common_type_t<Low, High>>
  std::vector<Integer> distinct(long long count, Low low, High high) {
    if (count == 0) return {};
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t last = static_cast<std::uint64_t>(high) - first;
    if (count < 0 || static_cast<Integer>(low) > static_cast<Integer>(high) ||
        static_cast<std::uint64_t>(count - 1) > last) {
      detail::stop(2, "there are no " + std::to_string(count) + " different integers in " +
                          std::to_string(low) + ".." + std::to_string(high));
    }
    // Floyd's method, which draws once for each value however full the range gets.
    std::unordered_set<std::uint64_t> taken;
    std::vector<Integer> values;
    for (auto left = static_cast<std::uint64_t>(count); left > 0; --left) {
      const std::uint64_t top = last - (left - 1), drawn = between(std::uint64_t{0}, top);
      const std::uint64_t offset = taken.count(drawn) > 0 ? top : drawn;
      taken.insert(offset);
      const std::uint64_t value = first + offset;
      values.push_back(static_cast<Integer>(value));
    }
    shuffle(values);
    return values;
  }

  /// `length` characters, each one of `alphabet`.
  std::string string(int length, std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz") {
    const long long last = static_cast<long long>(alphabet.size()) - 1;
    std::string text;
    for (int i = 0; i < length; ++i) text += alphabet[static_cast<std::size_t>(between(0, last))];
    return text;
  }

  /// Vertices are numbered from 1. The edges, and the two ends of each, are in a random order.
  using Edges = std::vector<std::pair<int, int>>;

  /// Each tree on these vertices is equally likely; it is about sqrt(vertices) deep.
  Edges tree(int vertices) {
    // Aldous's method: a vertex's parent is a random vertex, or the previous vertex if that one is
    // not earlier.
    return treeOf(vertices, [&](int child) { return std::min(between(1, vertices), child - 1); });
  }

  /// Each vertex's parent is one of the `reach` vertices before it. A reach of 1 gives a path, and
  /// a reach of `vertices` gives a shallow tree.
  Edges tree(int vertices, int reach) {
    return treeOf(vertices,
                  [&](int child) { return child - between(1, std::min(reach, child - 1)); });
  }

  /// A random tree and further edges, `count` in all, with no loop and no edge twice.
  Edges connectedGraph(int vertices, long long count) {
    const long long most = 1LL * vertices * (vertices - 1) / 2;
    if (count < vertices - 1LL || count > most) {
      detail::stop(2, "a connected graph of " + std::to_string(vertices) + " vertices has " +
                          std::to_string(vertices - 1LL) + ".." + std::to_string(most) +
                          " edges, not " + std::to_string(count));
    }
    Edges edges = tree(vertices);
    std::unordered_set<long long> taken;
    const auto take = [&](int from, int to) {
      return taken.insert(1LL * std::min(from, to) * vertices + std::max(from, to)).second;
    };
    for (const auto& edge : edges) take(edge.first, edge.second);
    while (static_cast<long long>(edges.size()) < count) {
      const int from = between(1, vertices);
      const int to = between(1, vertices);
      if (from != to && take(from, to)) edges.emplace_back(from, to);
    }
    shuffle(edges);
    return edges;
  }

 private:
  /// Joins each vertex after the first to `parentOf(vertex)`, and then shuffles the labels and
  /// edges.
  template <class ParentOf>
  Edges treeOf(int vertices, ParentOf parentOf) {
    if (vertices < 1) detail::stop(2, "a tree needs at least one vertex");
    const std::vector<int> labels = permutation(vertices);
    Edges edges;
    for (int child = 2; child <= vertices; ++child) {
      const int parent = parentOf(child);
      edges.emplace_back(labels[static_cast<std::size_t>(parent - 1)],
                         labels[static_cast<std::size_t>(child - 1)]);
      if (chance(50)) std::swap(edges.back().first, edges.back().second);
    }
    shuffle(edges);
    return edges;
  }

  std::uint64_t state_;
};

/// The command line `generator SEED SIZE [more...]`. Wrong usage ends the program with status 2.
class Arguments {
 public:
  Arguments(int argc, const char* const* argv) {
    if (argc < 3) detail::stop(2, "usage: generator SEED SIZE [more...]");
    if (!parse("SEED", argv[1], seed_)) detail::stop(2, "SEED must be below 2^64");
    if (!parse("SIZE", argv[2], size_)) size_ = UINT64_MAX;
    more_.assign(argv + 3, argv + argc);
  }

  std::uint64_t seed() const { return seed_; }

  /// SIZE, clamped to low..high, where 0 <= low <= high.
  int size(int low, int high) const {
    if (size_ > static_cast<std::uint64_t>(high)) return high;
    return static_cast<int>(size_) < low ? low : static_cast<int>(size_);
  }

  /// The arguments after SIZE.
  const std::vector<std::string>& more() const { return more_; }

  /// The shape that the argument after SIZE names, or without that argument a random one.
  std::string shape(Random& random, Names shapes) const {
    if (more_.empty()) return std::string(random.pick(shapes));
    if (!detail::contains(shapes, more_[0])) {
      detail::stop(2, "unknown shape \"" + more_[0] + "\"; the shapes are " + detail::join(shapes));
    }
    return more_[0];
  }

 private:
  /// Returns false if the number does not fit in 64 bits.
  static bool parse(const std::string& name, const std::string& text, std::uint64_t& value) {
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos) {
      detail::stop(2, name + " must be a whole number, not \"" + text + "\"");
    }
    return std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc();
  }

  std::uint64_t seed_ = 0;
  std::uint64_t size_ = 0;
  std::vector<std::string> more_;
};

/// Prints integers on one line, one space apart: the counterpart of Reader::integerLine.
template <class Integer>
void printLine(const std::vector<Integer>& values) {
  std::string line;
  for (const Integer value : values) line.append(line.empty() ? "" : " ") += std::to_string(value);
  std::puts(line.c_str());
}

}  // namespace testkit
