#include "runtime/cooldowns.h"

#include <algorithm>
#include <utility>

namespace palaver {
namespace {

std::string nameOf(std::string_view npc, std::string_view routine) { return join({npc, {"\0", 1}, routine}); }

}  // namespace

double Cooldowns::remaining(std::string_view npc, std::string_view routine) const {
  const Index index = entries_.find(nameOf(npc, routine));
  return index == kNone ? 0 : std::max(0.0, entries_[index].readyAt - now);
}

void Cooldowns::start(std::string_view npc, std::string_view routine, double duration) {
  if (entries_.items.size() >= dropAt_) dropExpired();
  const std::string name = nameOf(npc, routine);
  const Index known = entries_.find(name);
  entries_[known != kNone ? known : entries_.intern(names_.keep(name))].readyAt = now + duration;
}

// A game that keeps making NPCs with new ids would otherwise grow this for ever.
void Cooldowns::dropExpired() {
  const TextStore oldNames = std::exchange(names_, {});
  const Named<Entry> old = std::exchange(entries_, {});
  for (const Entry& entry : old.items) {
    if (entry.readyAt > now) entries_.named(names_.keep(entry.name)).readyAt = entry.readyAt;
  }
  dropAt_ = (2 * entries_.items.size()) + 64;
}

}  // namespace palaver
