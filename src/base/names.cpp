#include "base/names.h"

#include "base/spelling.h"

namespace palaver {

Index& indexOf(NameMap& names, const std::string_view& name, Index index) {
  return names.try_emplace(name, index).first->second;
}

Index addName(NameMap& names, const std::string_view& name, Index index) {
  const size_t before = names.size();
  const Index found = indexOf(names, name, index);
  return names.size() > before ? kNone : found;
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
