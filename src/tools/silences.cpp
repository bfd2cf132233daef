#include "tools/silences.h"

namespace palaver {
namespace {

constexpr std::string_view kWord = "palaver-ignore";

// Empty if the text does not end in one.
std::string_view commentMarkAtEnd(std::string_view text) {
  for (const std::string_view mark : {"//", "/*", "#"}) {
    if (text.ends_with(mark)) return mark;
  }
  return {};
}

}  // namespace

Silences::Silences(const LoadResult& loaded) {
  for (const SourceFile& file : loaded.files) {
    const std::string_view text = file.text();
    for (size_t at = text.find(kWord); at != std::string_view::npos; at = text.find(kWord, at + 1)) {
      const std::string_view before = text.substr(0, text.find_last_not_of(" \t", at - 1) + 1);
      const std::string_view mark = at == 0 ? "" : commentMarkAtEnd(before);
      if (mark.empty()) continue;
      const std::string_view indent = before.substr(0, before.size() - mark.size());
      const size_t last = indent.find_last_not_of(" \t");
      const bool isAlone = last == std::string_view::npos || isSpace(indent[last]);
      // Whatever follows a colon is the writer's reason.
      std::string_view codes = upTo(text.substr(at + kWord.size()), ":*\r\n");
      const uint32_t line = loaded.story->sources.find(file.start + static_cast<Place>(at)).line + (isAlone ? 1 : 0);
      while (!codes.empty()) {
        const std::string_view code = upTo(codes, " ,\t");
        silenced_.emplace(file.name, line, code);
        codes.remove_prefix(std::min(codes.size(), code.size() + 1));
      }
    }
  }
}

}  // namespace palaver
