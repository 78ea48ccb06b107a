#include "lib/support/stream.hpp"

#include <gtest/gtest.h>
#include <sys/mman.h>

#include <string>

#include "lib/support/files.hpp"
#include "lib/support/temp_folder.hpp"

namespace judge {
namespace {

void expect_sealed_file(const Fd& copy, std::string_view text) {
  ASSERT_EQ(size_of(copy.get()), std::ssize(text));
  EXPECT_EQ(lseek(copy.get(), 0, SEEK_CUR), 0);
  EXPECT_EQ(write(copy.get(), "x", 1), -1);
  void* const mapped = mmap(nullptr, text.size(), PROT_READ, MAP_PRIVATE, copy.get(), 0);
  ASSERT_NE(mapped, MAP_FAILED);
  EXPECT_TRUE(std::string_view(static_cast<const char*>(mapped), text.size()) == text);
  munmap(mapped, text.size());
}

// A copy gets huge pages after its first 8 MiB, in batches of that size.
TEST(SealedCopy, HasTheSameBytesAtEverySize) {
  const TempFolder folder;
  std::string lines;
  for (int number = 0; std::ssize(lines) < 20 * kMiB; ++number) {
    lines += std::to_string(number) + std::string(1000, '.') + '\n';
  }
  for (const Bytes size : {Bytes{1}, 8 * kMiB, 8 * kMiB + 1, 16 * kMiB, 19 * kMiB + 5}) {
    SCOPED_TRACE(size);
    const std::string_view text(lines.data(), static_cast<size_t>(size));
    StringSource in_one_chunk(text);
    expect_sealed_file(sealed_copy(in_one_chunk), text);

    const fs::path file = folder.path() / std::to_string(size);
    write_file(file, text);
    FileSource in_many_chunks(file);
    expect_sealed_file(sealed_copy(in_many_chunks), text);
  }
}

}  // namespace
}  // namespace judge
