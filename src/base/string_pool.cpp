#include "base/string_pool.h"

#include <utility>

namespace palaver {

StringRef StringPool::add(std::string_view text) {
  const size_t offset = bytes.size();
  if (text.size() > bytes.capacity() - offset) {
    std::string larger;
    larger.reserve(2 * (offset + text.size()));
    outgrown_.push_back(std::exchange(bytes, std::move(larger.append(bytes))));
  }
  bytes += text;
  return {static_cast<uint32_t>(offset), static_cast<uint32_t>(text.size())};
}

void StringPool::finish() {
  outgrown_.clear();
  bytes.shrink_to_fit();
}

}  // namespace palaver
