#pragma once

#include "runtime/saving/finder.h"

namespace palaver {

// The line that a rehearsal starts from, which can be found again after it has been rewritten or moved.
class StartPoint {
 public:
  // With no such element, it stands for just what it was given.
  StartPoint(const Story& story, const std::string& key, const std::string& element);

  // The key and the element's id in a later story. If nothing of it is left, the conversation's own start.
  [[nodiscard]] std::pair<std::string, std::string> findIn(const Story& story) const;

 private:
  std::string key_;
  std::string element_;
  std::string conversation_;
  std::string description_;
};

}  // namespace palaver
