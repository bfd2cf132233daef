#include "story/image/layout.h"

#include <algorithm>
#include <cstring>

namespace palaver {

uint64_t checksumOf(std::string_view bytes) {
  uint64_t sum = bytes.size();
  for (size_t offset = 0; offset < bytes.size(); offset += sizeof(uint64_t)) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[offset], std::min(sizeof(word), bytes.size() - offset));
    // Each step can be undone, so a difference is never lost on the way.
    sum = std::rotl((sum ^ word) * 0x9E3779B97F4A7C15U, 29);
  }
  return sum;
}

}  // namespace palaver
