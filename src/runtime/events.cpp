#include "runtime/events.h"

namespace palaver {

std::string_view nameOf(EndReason reason) {
  return wordAt("finished, stopped, replaced, removed, error", static_cast<size_t>(reason));
}

}  // namespace palaver
