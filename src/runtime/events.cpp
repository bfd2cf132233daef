#include "runtime/events.h"

#include <array>

namespace palaver {

std::string_view nameOf(EndReason reason) {
  constexpr std::array<std::string_view, 5> kNames{"finished", "stopped", "replaced", "removed", "error"};
  return kNames[static_cast<size_t>(reason)];
}

}  // namespace palaver
