#include "base/index.h"

#include "base/byte_scan.h"
#include "base/spelling.h"
#include "base/text.h"

namespace palaver {

uint64_t NameIndex::Hash::operator()(std::string_view name) const noexcept {
  uint64_t hash = name.size() * scan::kOnes;
  const auto mix = [&hash](uint64_t word) {
    hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
    hash ^= hash >> 32U;
    return false;
  };
  if (name.size() < scan::kWidth) {
    mix(scan::loadShort(name));
  } else {
    scan::anyWord(name.size(), [&](size_t offset) { return mix(scan::load(&name[offset])); });
  }
  mix(0);
  return hash;
}

bool NameIndex::Equal::operator()(std::string_view a, std::string_view b) const noexcept { return sameText(a, b); }

Index NameIndex::add(std::string_view name, Index index) {
  const auto [entry, added] = indexes_.try_emplace(name, index);
  return added ? kNone : entry->second;
}

Index NameIndex::find(std::string_view name) const {
  const auto entry = indexes_.find(name);
  return entry == indexes_.end() ? kNone : entry->second;
}

void NameIndex::remove(std::string_view name) { indexes_.erase(name); }

void NameIndex::reserve(size_t count) { indexes_.reserve(count); }

std::string_view NameIndex::nearest(std::string_view name) const {
  NearestName search(name);
  for (const auto& entry : indexes_) search.consider(entry.first);
  return search.best();
}

}  // namespace palaver
