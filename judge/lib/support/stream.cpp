#include "lib/support/stream.hpp"

#include <fcntl.h>
#include <sys/mman.h>

#include <memory>

#include "lib/support/error.hpp"

namespace judge {
namespace {

/// A file in memory that is larger than this gets its further pages in batches of this size.
constexpr Bytes kPageBatch = 8 * kMiB;

/// Extends a file in memory by one batch at `offset`, and asks Linux to use huge pages for it.
/// That halves the cost of a large file, which is mostly to allocate and free pages of 4 KiB.
/// A failure, as before Linux 6.1, is harmless: the file then gets ordinary pages.
void ask_for_huge_pages(int file, Bytes offset) {
  constexpr Bytes kHugePage = 2 * kMiB;
  constexpr int kCollapse = 25;  // MADV_COLLAPSE, which older headers lack.
  // Linux makes a huge page only where the file has data, and only through an aligned mapping.
  for (Bytes end = offset + kHugePage; end <= offset + kPageBatch; end += kHugePage) {
    if (pwrite(file, "", 1, end - 1) < 0) return;
  }
  constexpr size_t kAreaSize = kPageBatch + kHugePage;
  void* const area = mmap(nullptr, kAreaSize, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (area == MAP_FAILED) return;
  void* aligned = area;
  size_t room = kAreaSize;
  std::align(kHugePage, kPageBatch, aligned, room);
  if (mmap(aligned, kPageBatch, PROT_READ, MAP_PRIVATE | MAP_FIXED, file, offset) != MAP_FAILED) {
    madvise(aligned, kPageBatch, kCollapse);
  }
  munmap(area, kAreaSize);
}

}  // namespace

FileSource::FileSource(const std::filesystem::path& path)
    : FileSource(Fd(checked(open(path.c_str(), O_RDONLY | O_CLOEXEC), "read", path.native())),
                 path) {}

FileSource::FileSource(Fd file, std::string name)
    : file_(std::move(file)), name_(std::move(name)) {}

std::string_view FileSource::next() {
  if (!file_) return {};
  const std::string_view chunk = read_some(file_.get(), {buffer_.get(), kChunkSize}, name_);
  if (chunk.empty()) file_ = Fd();
  return chunk;
}

std::string read_all(ByteSource& source, size_t limit) {
  std::string text;
  while (text.size() < limit) {
    const std::string_view chunk = source.next();
    if (chunk.empty()) break;
    text += chunk.substr(0, limit - text.size());
  }
  return text;
}

void copy_all(ByteSource& source, int fd, std::string_view name) {
  for (auto chunk = source.next(); !chunk.empty(); chunk = source.next()) {
    write_all(fd, chunk, name);
  }
}

Fd sealed_copy(ByteSource& source) {
  Fd file(checked(memfd_create("data", MFD_CLOEXEC | MFD_ALLOW_SEALING), "make a file in memory"));
  Bytes size = 0, next_batch = kPageBatch;
  for (auto chunk = source.next(); !chunk.empty(); chunk = source.next()) {
    size += std::ssize(chunk);
    for (; next_batch < size; next_batch += kPageBatch) ask_for_huge_pages(file.get(), next_batch);
    write_all(file.get(), chunk, "a file in memory");
  }
  if (size > kPageBatch) checked(ftruncate(file.get(), size), "shorten a file in memory");
  checked(fcntl(file.get(), F_ADD_SEALS, F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE),
          "seal a file in memory");
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

}  // namespace judge
