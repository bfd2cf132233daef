#include "formats/scanner.h"

namespace palaver {

Scanner::Scanner(JsonValue string)
    : text_(string.string()),
      start_(string.place() + 1),
      raw_(string.is(JsonType::String) && string.hasEscapes() ? string.source() + 1 : nullptr) {}

Place Scanner::placeAmongEscapes() {
  while (textMatched_ < offset) {
    const bool isUnicodeEscape = raw_[rawMatched_] == '\\' && raw_[rawMatched_ + 1] == 'u';
    const size_t first = textMatched_++;
    if (!isUnicodeEscape) {
      rawMatched_ += raw_[rawMatched_] == '\\' && !isBracket(raw_[rawMatched_ + 1]) ? 2 : 1;
      continue;
    }
    while (textMatched_ < text_.size() && isUtf8Continuation(text_[textMatched_])) ++textMatched_;
    // A four-byte character takes two escapes.
    rawMatched_ += textMatched_ - first == 4 ? 12 : 6;
  }
  return start_ + static_cast<Place>(rawMatched_ - (textMatched_ - offset));
}

Scanner Scanner::part(size_t start, size_t end) const {
  Scanner part = *this;
  part.text_ = text_.substr(0, end);
  part.offset = start;
  return part;
}

void Scanner::skipSpace() {
  while (isSpace(peek())) ++offset;
}

bool Scanner::take(std::string_view symbol) {
  if (peek() != symbol[0] || !rest().starts_with(symbol)) return false;
  offset += symbol.size();
  return true;
}

bool Scanner::takeWord(std::string_view word) { return !isNamePart(peek(word.size())) && take(word); }

std::string_view Scanner::takeName() {
  const size_t start = offset;
  if (isNameStart(peek())) {
    while (isNamePart(peek())) ++offset;
  }
  return from(start);
}

}  // namespace palaver
