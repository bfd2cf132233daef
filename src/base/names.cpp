#include "base/names.h"

#include "base/spelling.h"

namespace palaver {

Index addName(NameMap& names, const std::string_view& name, Index index) {
  const auto [entry, isNew] = names.try_emplace(name, index);
  return isNew ? kNone : entry->second;
}

Index findName(const NameMap& names, const std::string_view& name) {
  const auto entry = names.find(name);
  return entry == names.end() ? kNone : entry->second;
}

std::string_view nearestName(const NameMap& names, const std::string_view& name) {
  NearestName search(name);
  for (const auto& [known, index] : names) search.consider(known);
  return search.best();
}

}  // namespace palaver
