#include "base/string_pool.h"

#include <utility>

namespace palaver {

StringRef StringPool::add(const std::string_view& text) {
  const size_t offset = bytes.size();
  if (text.size() > bytes.capacity() - offset) {
    outgrown_.push_back(std::exchange(bytes, {}));
    bytes.reserve(2 * (offset + text.size()));
    add({outgrown_.back().data(), offset});
  }
  bytes.insert(bytes.end(), text.begin(), text.end());
  return {static_cast<uint32_t>(offset), static_cast<uint32_t>(text.size())};
}

void StringPool::finish() {
  outgrown_.clear();
  bytes.shrink_to_fit();
}

}  // namespace palaver
