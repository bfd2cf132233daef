#include "base/index.h"

#include <bit>

#include "base/spelling.h"
#include "base/text.h"

namespace palaver {
namespace {

uint32_t hashOf(const char* name, size_t size) {
  uint64_t hash = size;
  const auto mix = [&hash](uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32U;
  };
  for (size_t offset = 0; offset + sizeof(hash) < size; offset += sizeof(hash)) mix(wordOf(&name[offset]));
  mix(lastWordOf(name, size));
  mix(0);
  // Zero marks a free slot.
  return static_cast<uint32_t>(hash) | 0x80000000U;
}

}  // namespace

// The name's slot, or the free one where it belongs.
[[gnu::noinline]] size_t NameIndex::slotOf(std::string_view name, uint32_t hash) const {
  for (size_t slot = hash;; ++slot) {
    slot &= slots_.size() - 1;
    const Slot& there = slots_[slot];
    if (there.hash == 0 || (there.hash == hash && sameText(there.name, name))) return slot;
  }
}

Index NameIndex::add(std::string_view name, Index index) {
  if (2 * count_ >= slots_.size()) reserve(count_ + 1);
  const uint32_t hash = hashOf(name.data(), name.size());
  Slot& slot = slots_[slotOf(name, hash)];
  if (slot.hash != 0) return slot.index;
  slot = {name, index, hash};
  ++count_;
  return kNone;
}

Index NameIndex::find(std::string_view name) const {
  if (slots_.empty()) return kNone;
  const Slot& slot = slots_[slotOf(name, hashOf(name.data(), name.size()))];
  return slot.hash == 0 ? kNone : slot.index;
}

// Those after it may have been pushed along by it, so each is put in again.
[[gnu::cold]] void NameIndex::remove(std::string_view name) {
  size_t slot = slotOf(name, hashOf(name.data(), name.size()));
  slots_[slot].hash = 0;
  --count_;
  while (slots_[slot = (slot + 1) & (slots_.size() - 1)].hash != 0) place(std::exchange(slots_[slot], {}));
}

void NameIndex::place(const Slot& slot) { slots_[slotOf(slot.name, slot.hash)] = slot; }

[[gnu::noinline]] void NameIndex::reserve(size_t count) {
  const size_t size = std::bit_ceil(std::max<size_t>(8, 2 * count));
  if (size <= slots_.size()) return;
  List<Slot> old(size);
  old.swap(slots_);
  for (const Slot& slot : old) {
    if (slot.hash != 0) place(slot);
  }
}

[[gnu::cold]] std::string_view NameIndex::nearest(std::string_view name) const {
  NearestName search(name);
  for (const Slot& slot : slots_) {
    if (slot.hash != 0) search.consider(slot.name);
  }
  return search.best();
}

}  // namespace palaver
