#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace palaver {

// A string in a pool. Unlike a pointer, it means the same wherever the pool is loaded.
struct StringRef {
  uint32_t offset = 0;
  uint32_t size = 0;

  [[nodiscard]] bool empty() const { return size == 0; }
};

// Many strings in one run of bytes.
class StringPool {
 public:
  // Until finish(), the views that the pool has given stay good however much is added.
  StringRef add(const std::string_view& text);
  void finish();

  std::string_view operator[](const StringRef& string) const { return {bytes.data() + string.offset, string.size}; }

  std::vector<char> bytes;

 private:
  std::vector<std::vector<char>> outgrown_;
};

}  // namespace palaver
