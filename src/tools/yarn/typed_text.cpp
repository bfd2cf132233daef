#include "tools/yarn/typed_text.h"

#include "formats/yarn/lexer.h"

namespace palaver {

std::vector<TypedPart> splitTyped(std::string_view text) {
  std::vector<TypedPart> parts;
  size_t start = 0;
  for (size_t at = 0; (at = findAny(text, "\\{", at)) < text.size();) {
    const size_t end = text[at] == '{' ? yarn::findOutsideStrings(text, at, "}") : at + 1;
    if (end == std::string_view::npos) break;
    if (text[at] == '{') {
      parts.push_back({text.substr(start, at - start)});
      parts.push_back({text.substr(at, end + 1 - at), true});
      start = end + 1;
    }
    at = end + 1;
  }
  parts.push_back({text.substr(start)});
  return parts;
}

}  // namespace palaver
