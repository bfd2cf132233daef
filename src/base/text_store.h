#pragma once

#include <forward_list>
#include <string>
#include <string_view>

namespace palaver {

// Owns text that views point to. What it holds never moves.
class TextStore {
 public:
  std::string_view keep(const std::string_view& text) { return texts_.emplace_front(text); }
  void clear() { texts_.clear(); }

 private:
  std::forward_list<std::string> texts_;
};

}  // namespace palaver
