#include "base/index.h"

#include "base/spelling.h"

namespace palaver {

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
