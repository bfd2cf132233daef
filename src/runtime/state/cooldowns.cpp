#include "runtime/state/cooldowns.h"

#include <algorithm>
#include <utility>

namespace palaver {
namespace {

std::string nameOf(const std::string_view& npc, const std::string_view& routine) {
  return join({npc, std::string_view("\0", 1), routine});
}

}  // namespace

double Cooldowns::remaining(const std::string_view& npc, const std::string_view& routine) const {
  const Index index = findName(names_, nameOf(npc, routine));
  return index == kNone ? 0 : std::max(0.0, readyAt_[index] - now);
}

void Cooldowns::start(const std::string_view& npc, const std::string_view& routine, double duration) {
  if (readyAt_.size() >= dropAt_) dropExpired();
  const Index known = addName(names_, nameOf(npc, routine), nextIndex(readyAt_));
  (known == kNone ? readyAt_.emplace_back() : readyAt_[known]) = now + duration;
}

std::vector<Cooldowns::Entry> Cooldowns::running() const {
  std::vector<Entry> entries;
  for (const auto& [key, index] : names_) {
    const std::string_view name = key;
    const size_t zero = name.rfind('\0');
    if (readyAt_[index] > now) entries.push_back({name.substr(0, zero), name.substr(zero + 1), readyAt_[index] - now});
  }
  return entries;
}

// A game that keeps making NPCs with new ids would otherwise grow this for ever.
void Cooldowns::dropExpired() {
  const NameMap oldNames = std::exchange(names_, {});
  const std::vector<double> oldTimes = std::exchange(readyAt_, {});
  for (const auto& [name, index] : oldNames) {
    if (oldTimes[index] <= now) continue;
    addName(names_, name, nextIndex(readyAt_));
    readyAt_.push_back(oldTimes[index]);
  }
  dropAt_ = (2 * readyAt_.size()) + 64;
}

}  // namespace palaver
