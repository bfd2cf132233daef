#include "formats/scanner.h"

namespace palaver {

Scanner::Scanner(JsonValue string) : text_(string.string()), start_(string.place() + 1), raw_(string.source() + 1) {}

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

char Scanner::peek(size_t ahead) const { return offset + ahead < text_.size() ? text_[offset + ahead] : '\0'; }
std::string_view Scanner::rest() const { return text_.substr(offset); }
std::string_view Scanner::from(size_t start) const { return text_.substr(start, offset - start); }
Place Scanner::place() { return raw_ == nullptr ? start_ + static_cast<Place>(offset) : placeAmongEscapes(); }

Scanner Scanner::part(size_t start, size_t end) const {
  Scanner part = *this;
  part.text_ = text_.substr(0, end);
  part.offset = start;
  return part;
}

void Scanner::skipSpace() {
  while (const size_t size = spaceAt(text_, offset)) offset += size;
}

bool Scanner::atNamePart() const {
  if (static_cast<uint8_t>(peek()) < 0x80U) return isNamePart(peek());
  return !atSpace() && !at("–") && !at("“") && !at("”") && !at("„");
}

size_t Scanner::lengthAt(const char* symbol) const {
  size_t length = 0;
  for (; symbol[length] != '\0'; ++length) {
    if (offset + length >= text_.size() || text_[offset + length] != symbol[length]) return 0;
  }
  return length;
}

bool Scanner::take(const char* symbol) {
  const size_t length = lengthAt(symbol);
  offset += length;
  return length > 0;
}

bool Scanner::takeWord(const char* word) {
  const size_t start = offset;
  if (take(word) && atNamePart()) offset = start;
  return offset > start;
}

const Quotes* Scanner::takeOpeningQuote() {
  // Looking any further for the closing mark would make many unclosed strings slow.
  constexpr size_t kLookahead = 1024;
  const Quotes* found = nullptr;
  for (const Quotes& quotes : kQuotes) {
    const size_t size = lengthAt(quotes.opening);
    if (size == 0) continue;
    const std::string_view ahead = text_.substr(offset + size, kLookahead);
    const bool closes = ahead.size() == kLookahead || ahead.find(quotes.closing) != std::string_view::npos;
    if (found == nullptr || closes) found = &quotes;
    if (closes) break;
  }
  if (found != nullptr) take(found->opening);
  return found;
}

bool Scanner::takeClosingQuote(const Quotes& quotes) {
  return quotes.isSingle ? takeWord(quotes.closing) : take(quotes.closing);
}

std::string_view Scanner::takeName() {
  const size_t start = offset;
  if (isNameStart(peek())) {
    while (atNamePart()) ++offset;
  }
  return from(start);
}

}  // namespace palaver
