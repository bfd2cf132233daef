#pragma once

#include <array>
#include <string_view>

#include "base/json.h"
#include "base/source.h"
#include "base/text_store.h"

namespace palaver {

// Any byte beyond ASCII counts as a letter, so names may be in any script.
constexpr bool isNameStart(char c) {
  return (toLower(c) >= 'a' && toLower(c) <= 'z') || c == '_' || static_cast<uint8_t>(c) >= 0x80U;
}
constexpr bool isNamePart(char c) { return isNameStart(c) || isDigit(c); }
constexpr bool isBracket(char c) { return c == '[' || c == ']' || c == '{' || c == '}'; }

// A pair of quotation marks, straight or as a word processor curls them.
struct Quotes {
  const char* opening;
  const char* closing;
  // Such a closing mark is an apostrophe if a letter follows it.
  bool isSingle = false;
};

// Of those with one opening mark, the usual pair comes first. An editor often curls only one mark of the two.
inline constexpr auto kQuotes = std::to_array<Quotes>({{"\"", "\""},
                                                       {"\"", "”"},
                                                       {"“", "”"},
                                                       {"“", "\""},
                                                       {"”", "”"},
                                                       {"„", "“"},
                                                       {"„", "”"},
                                                       {"'", "'", true},
                                                       {"‘", "’", true},
                                                       {"‚", "‘", true}});

// A cursor over part of a file, or over a JSON string, that knows its place in the file.
class Scanner {
 public:
  Scanner(const std::string_view& text, Place start) : text_(text), start_(start) {}
  // Over unescaped text, with how it stands in the file.
  Scanner(const std::string_view& text, Place start, const std::string_view& raw)
      : text_(text), start_(start), raw_(raw.data()) {}
  explicit Scanner(JsonValue string);

  [[nodiscard]] bool atEnd() const { return offset >= text_.size(); }
  // Zero past the end.
  [[nodiscard]] char peek(size_t ahead = 0) const;
  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] std::string_view rest() const;
  [[nodiscard]] std::string_view from(size_t start) const;
  Place place();

  // The same text from `start` up to `end`. Offsets keep their meaning.
  [[nodiscard]] Scanner part(size_t start, size_t end) const;

  [[nodiscard]] bool atSpace() const { return spaceAt(text_, offset) > 0; }
  void skipSpace();
  // Odd spaces, dashes and curly quotation marks are no part of a name.
  [[nodiscard]] bool atNamePart() const;
  [[nodiscard]] bool at(const char* symbol) const { return lengthAt(symbol) > 0; }
  bool take(const char* symbol);
  // Takes it only as a whole word.
  bool takeWord(const char* word);
  // Empty if no name starts here.
  std::string_view takeName();
  // Null if no string opens here.
  const Quotes* takeOpeningQuote();
  bool takeClosingQuote(const Quotes& quotes);

  size_t offset = 0;

 private:
  // The symbol's length if it comes next, or else zero.
  [[nodiscard]] size_t lengthAt(const char* symbol) const;
  Place placeAmongEscapes();

  std::string_view text_;
  Place start_;
  // For a string that may have had escapes: how it stands in the file, and how far the two have been matched up.
  const char* raw_ = nullptr;
  size_t rawMatched_ = 0;
  size_t textMatched_ = 0;
};

}  // namespace palaver
