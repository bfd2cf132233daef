#include "base/wording.h"

#include <algorithm>

#include "base/text.h"

namespace palaver {

Phrase::Phrase(const std::string& text) : std::string_view(text) {}
Phrase::Phrase(const char* text) : std::string_view(text) {}

std::string fill(const char* form, const Parts& parts) {
  std::string text;
  for (const Phrase* part = parts.begin(); *form != '\0'; ++form) {
    const char kind = *form == '{' && part != parts.end() ? form[1] : '\0';
    if (kind == '}') {
      text += *part++;
      ++form;
    } else if (kind == 'q' || kind == '?') {
      // This also keeps out half a character, and the stand-ins that a scene has for line breaks while it is parsed.
      const std::string_view whole = *part++;
      const std::string_view shown = whole.substr(0, std::min<size_t>(findInvalidUtf8(whole.substr(0, 80)), 80));
      if (kind == 'q' || !whole.empty()) {
        text += fill(kind == 'q' ? R"("{}{}")" : R"( Did you mean "{}{}"?)",
                     {shown, shown.size() < whole.size() ? "…" : ""});
      }
      form += 2;
    } else {
      text += *form;
    }
  }
  return text;
}

std::string join(const Parts& parts) {
  std::string joined;
  for (const Phrase& part : parts) joined += part;
  return joined;
}

}  // namespace palaver
