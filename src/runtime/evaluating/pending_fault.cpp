#include "runtime/evaluating/pending_fault.h"

#include <utility>

namespace palaver {

void PendingFault::raise(const char* code, Place place, const char* form, const Parts& parts) {
  if (isRaised()) return;
  code_ = code;
  place_ = place;
  message_ = fill(form, parts);
}

Diagnostic PendingFault::take(const Story& story) {
  return errorAt(story, std::exchange(code_, nullptr), place_, "{}", {message_});
}

}  // namespace palaver
