#include "formats/action_parser.h"

#include "formats/text_parser.h"

namespace palaver {
namespace {

enum class Until : uint8_t { End, Space, Quote };

bool endsHere(const Scanner& scanner, Until until, char quotationMark) {
  if (scanner.atEnd()) return true;
  return until == Until::Space ? isSpace(scanner.peek()) : until == Until::Quote && scanner.peek() == quotationMark;
}

Expression readParts(Scanner& scanner, StoryBuilder& builder, Until until, char quotationMark = '"') {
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
  while (!endsHere(scanner, until, quotationMark)) {
    if (scanner.peek() == '{') {
      if (!literal.empty()) endLiteral();
      if (readBraces(scanner, builder)) {
        ++parts;
        continue;
      }
    }
    const char next = scanner.peek(1);
    if (scanner.peek() == '\\' &&
        (isEscapable(next, builder.dialect) || (until == Until::Quote && next == quotationMark))) {
      ++scanner.offset;
    }
    literal += scanner.peek();
    ++scanner.offset;
  }
  if (!literal.empty() || parts == 0) endLiteral();
  const bool isString = story.constantString(since(first, story.ops)).has_value();
  if (parts > 1 || (until == Until::Quote && !isString)) builder.addOp({OpCode::Join, parts, 0, place});
  return since(first, story.ops);
}

Word readWord(Scanner& scanner, StoryBuilder& builder) {
  const size_t start = scanner.offset;
  const Place place = scanner.place();
  const char first = scanner.peek();
  // An apostrophe opens a string only if another closes it.
  const bool isQuoted = first == '"' || (first == '\'' && scanner.rest().find('\'', 1) != std::string_view::npos);
  if (isQuoted) ++scanner.offset;
  const Expression value = readParts(scanner, builder, isQuoted ? Until::Quote : Until::Space, first);
  if (isQuoted && !scanner.take(first == '"' ? "\"" : "'")) {
    builder.diagnostics.error("expression-syntax", place, "This string has no closing quotation mark.");
  }
  const std::string_view typed = scanner.from(start);
  if (hasAny(typed, "{")) return {builder.checked(value, Type::None)};

  Op& op = builder.story.ops[value.first];
  if (const std::optional<double> number = parseNumber(typed)) {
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
  for (scanner.skipSpace(); !scanner.atEnd() && !builder.isOverfull(scanner.place()); scanner.skipSpace())
    words.push_back(readWord(scanner, builder));
  return since(first, words);
}

Expression readTemplate(const Scanner& text, StoryBuilder& builder) {
  Scanner scanner = text;
  return readParts(scanner, builder, Until::End);
}

}  // namespace palaver
