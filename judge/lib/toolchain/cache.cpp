#include "lib/toolchain/cache.hpp"

#include <algorithm>

#include "lib/support/error.hpp"
#include "lib/support/temp_folder.hpp"

namespace judge::toolchain {
namespace {

/// Other judges may be changing the folder, so errors only end the count.
Bytes size_below(const fs::path& folder) {
  Bytes total = 0;
  std::error_code failure;
  for (fs::recursive_directory_iterator entry(folder, failure), end; entry != end;
       entry.increment(failure)) {
    const auto size = entry->file_size(failure);
    total += failure ? 4 * kKiB : static_cast<Bytes>(size);
  }
  return total;
}

}  // namespace

Cache::Cache(Bytes bound, Notify notify)
    : folder_(cache_folder()), bound_(bound), notify_(std::move(notify)) {}

Cache::~Cache() {
  if (added_since_trim_ > 0) trim();
}

Cache::Entry Cache::find(const std::string& key) const {
  return folder_.empty() ? nullptr : CacheEntry::open(entries() / key);
}

Cache::Entry Cache::store(const std::string& key, const std::function<void(CacheEntry&)>& fill) {
  const auto draft_in = [&](const fs::path& parent) {
    auto entry = CacheEntry::draft(parent);
    fill(*entry);
    return entry;
  };
  std::string reason = "neither HOME nor JUDGE_CACHE_DIR is set";
  try {
    if (!folder_.empty()) {
      std::error_code failure;
      fs::create_directories(entries(), failure);
      if (failure) throw SystemError("cannot write in {}: {}", folder_.native(), failure.message());
      const auto entry = draft_in(entries());
      entry->publish(entries() / key);
      if ((added_since_trim_ += size_below(entry->files()) + 1) > bound_ / 8) trim();
      return entry;
    }
  } catch (const SystemError& error) {
    reason = error.what();
  }
  if (!has_warned_.test_and_set())
    notify_("warning: compiled programs cannot be saved in the cache: " + reason);
  try {
    return draft_in(temp_root());
  } catch (const SystemError&) {
    return draft_in("/dev/shm");  // The temporary folder is often on the same full disk.
  }
}

Cache::Entry Cache::file(const std::string& key, const std::function<void(int fd)>& write) {
  const auto find_or_make = [&] {
    if (Entry found = find(key)) return found;
    return store(key, [&](CacheEntry& draft) {
      write(draft.create("data").get());
      draft.seal("", {});
    });
  };
  Entry entry;
  made_.get(key, [&] { return (entry = find_or_make()) != nullptr; });
  return entry ? entry : find_or_make();
}

Bytes Cache::size() const { return folder_.empty() ? 0 : size_below(entries()); }

void Cache::trim() {
  added_since_trim_ = 0;
  std::vector<std::pair<fs::file_time_type, fs::path>> by_last_use;
  std::error_code failure;
  for (fs::directory_iterator entry(entries(), failure), end; entry != end;
       entry.increment(failure)) {
    const auto used = entry->last_write_time(failure);
    if (!entry->path().filename().native().starts_with('.')) {
      by_last_use.emplace_back(used, entry->path());
    } else if (used < fs::file_time_type::clock::now() - 10s) {  // A new one may lack its lock yet.
      CacheEntry::remove(entry->path());
    }
  }
  std::ranges::sort(by_last_use, std::greater());
  Bytes kept = 0;
  for (const auto& [used, folder] : by_last_use) {
    const Bytes size = size_below(folder);
    if (kept + size <= bound_ || !CacheEntry::remove(folder)) kept += size;
  }
  if (kept > bound_) ++added_since_trim_;  // Some are in use, so it must be done again at the end.
}

}  // namespace judge::toolchain
