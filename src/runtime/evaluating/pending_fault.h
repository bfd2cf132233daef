#pragma once

#include "story/story.h"

namespace palaver {

// What has gone wrong in the present step, if anything. Work stops at the first fault, and whoever began the step takes
// it.
class PendingFault {
 public:
  // A fault that follows another is dropped.
  void raise(const char* code, Place place, const char* form, const Parts& parts = {});
  [[nodiscard]] bool isRaised() const { return code_ != nullptr; }
  Diagnostic take(const Story& story);
  void clear() { code_ = nullptr; }

 private:
  const char* code_ = nullptr;
  Place place_ = 0;
  std::string message_;
};

}  // namespace palaver
