#pragma once

#include <string_view>
#include <vector>

namespace palaver {

struct TypedPart {
  // An expression has its braces.
  std::string_view text;
  bool isExpression = false;
};

// Cuts a Yarn line or command, as typed, into its `{expressions}` and what is between them.
std::vector<TypedPart> splitTyped(std::string_view text);

}  // namespace palaver
