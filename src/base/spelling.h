#pragma once

#include <string_view>

namespace palaver {

// Edits of characters between two texts, ignoring the case of ASCII letters. Swapping two neighbours is one edit. If
// the first has more than 64 characters, it is SIZE_MAX.
size_t editDistance(const std::string_view& first, const std::string_view& second);

// Finds the name that a misspelt one was likely meant to be.
class NearestName {
 public:
  explicit NearestName(const std::string_view& typed);
  void consider(const std::string_view& name);
  // Empty if nothing was close.
  [[nodiscard]] std::string_view best() const { return best_; }

 private:
  std::string_view typed_;
  std::string_view best_;
  size_t distanceToBeat_;
};

}  // namespace palaver
