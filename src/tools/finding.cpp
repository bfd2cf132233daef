#include "tools/finding.h"

#include <span>

namespace palaver {

std::string literalFor(const Value& value) {
  if (value.type == Type::Boolean) return value.boolean() ? "true" : "false";
  return value.type == Type::String ? quote(value.text) : value.display();
}

std::string listOf(const std::vector<std::string>& items, std::string_view conjunction) {
  const size_t named = items.size() > kMostNamed ? kMostNamed - 1 : items.size() - 1;
  std::string list;
  for (const std::string& item : std::span(items).first(named)) list += join({list.empty() ? "" : ", ", item});
  const std::string last = named + 1 < items.size()
                               ? fill("{} more", {formatNumber(static_cast<double>(items.size() - named))})
                               : items.back();
  return list.empty() ? last : fill("{} {} {}", {list, conjunction, last});
}

}  // namespace palaver
