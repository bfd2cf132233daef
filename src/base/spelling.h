#pragma once

#include <string_view>

namespace palaver {

// Edits between two texts, ignoring case. Swapping two neighbours is one edit. Past `most`, it may be any larger
// number.
size_t editDistance(std::string_view a, std::string_view b, size_t most);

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
