#include "formats/action_parser.h"

#include "formats/text_parser.h"

namespace palaver {
namespace {

// Reads up to the closing mark, which it leaves. With no quotes, it reads to the end of the word or of the text.
Expression readParts(Scanner& scanner, StoryBuilder& builder, const Quotes* quotes, bool endsAtSpace) {
  Story& story = builder.story;
  const Index first = nextIndex(story.ops);
  const Place place = scanner.place();
  uint32_t parts = 0;
  std::string literal;
  const auto endLiteral = [&] {
    builder.addString(literal, place);
    literal.clear();
    ++parts;
  };
  while (!scanner.atEnd() &&
         !(quotes != nullptr ? Scanner(scanner).takeClosingQuote(*quotes) : endsAtSpace && scanner.atSpace())) {
    if (scanner.peek() == '{') {
      if (!literal.empty()) endLiteral();
      if (readBraces(scanner, builder)) {
        ++parts;
        continue;
      }
    }
    const char next = scanner.peek(1);
    if (scanner.peek() == '\\' &&
        (isEscapable(next, builder.dialect) || (quotes != nullptr && next == *quotes->closing))) {
      ++scanner.offset;
    }
    literal += scanner.peek();
    ++scanner.offset;
  }
  if (!literal.empty() || parts == 0) endLiteral();
  const bool isString = story.constantString(since(first, story.ops)).has_value();
  if (parts > 1 || (quotes != nullptr && !isString)) builder.addOp({OpCode::Join, parts, 0, place});
  return since(first, story.ops);
}

// As a number, a code such as 007 or one of many digits would lose some.
bool isCode(const std::string_view& word) {
  constexpr size_t kExactDigits = 15;
  return (word.size() > 1 && word[0] == '0' && isDigit(word[1])) || upTo(word, ".").size() > kExactDigits;
}

// An apostrophe opens a string only if another closes it. Once one has not, no later one can.
Word readWord(Scanner& scanner, StoryBuilder& builder, bool& apostrophesClose) {
  const size_t start = scanner.offset;
  const Place place = scanner.place();
  const Quotes* quotes = scanner.takeOpeningQuote();
  if (quotes != nullptr && quotes->isSingle) {
    Scanner ahead = scanner;
    for (; apostrophesClose && !ahead.takeClosingQuote(*quotes); ++ahead.offset) apostrophesClose = !ahead.atEnd();
    if (!apostrophesClose) {
      quotes = nullptr;
      scanner.offset = start;
    }
  }
  const Expression value = readParts(scanner, builder, quotes, true);
  if (quotes != nullptr && !scanner.takeClosingQuote(*quotes))
    builder.diagnostics.error("expression-syntax", place, "This string has no closing quotation mark.");
  const std::string_view typed = scanner.from(start);
  if (hasAny(typed, "{")) return {builder.checked(value, Type::None)};

  Op& op = builder.story.ops[value.first];
  if (const std::optional<double> number = parseNumber(typed); number && !isCode(typed)) {
    op = {.code = OpCode::Number, .place = place, .number = *number};
  } else if (isWord(typed, "true") || isWord(typed, "false")) {
    op = {.code = OpCode::Boolean, .place = place, .number = isWord(typed, "true") ? 1.0 : 0.0};
  }
  return {value, builder.keep(typed)};
}

}  // namespace

Range readActionWords(const Scanner& text, StoryBuilder& builder) {
  Scanner scanner = text;
  std::vector<Word>& words = builder.story.words;
  const Index first = nextIndex(words);
  bool apostrophesClose = true;
  for (scanner.skipSpace(); !scanner.atEnd() && !builder.isOverfull(scanner.place()); scanner.skipSpace())
    words.push_back(readWord(scanner, builder, apostrophesClose));
  return since(first, words);
}

Expression readTemplate(const Scanner& text, StoryBuilder& builder) {
  Scanner scanner = text;
  return readParts(scanner, builder, nullptr, false);
}

}  // namespace palaver
