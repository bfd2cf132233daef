#include "formats/screenplay/lexer.h"

#include <algorithm>

namespace palaver::screenplay {
namespace {

bool endsLine(const Scanner& scanner) { return scanner.atEnd() || scanner.peek() == '\n' || scanner.peek() == '\r'; }

bool continuesWord(const Scanner& scanner) {
  // Single quotation marks and dashes are among the characters that start with these bytes.
  return scanner.atNamePart() && !scanner.at("\xE2\x80");
}

}  // namespace

Place Lexer::skipBlanks() {
  while (!endsLine(scanner) && scanner.atSpace()) scanner.offset += spaceAt(scanner.text(), scanner.offset);
  if (scanner.peek() != '#') return scanner.place();
  commentAt = scanner.offset;
  while (!endsLine(scanner)) {
    if (!scanner.take("#line:")) {
      ++scanner.offset;
      continue;
    }
    const size_t start = scanner.offset;
    while (!scanner.atEnd() && !scanner.atSpace()) ++scanner.offset;
    if (scanner.offset > start) tags.push_back(scanner.part(start, scanner.offset));
  }
  return scanner.place();
}

Place Lexer::skipLines() {
  while (atLineEnd() && !scanner.atEnd()) ++scanner.offset;
  return scanner.place();
}

bool Lexer::atLineEnd() {
  skipBlanks();
  return endsLine(scanner);
}

bool Lexer::take(const char* symbol) {
  skipBlanks();
  return scanner.take(symbol);
}

std::string_view Lexer::takeWord() {
  skipBlanks();
  const size_t start = scanner.offset;
  while (continuesWord(scanner)) ++scanner.offset;
  return scanner.from(start);
}

std::string_view Lexer::takeSymbol() {
  const Place place = skipBlanks();
  const bool hasColon = scanner.take(":");
  if (const std::optional<Scanner> string = passString()) return unescape(*string).rest();
  const size_t start = scanner.offset;
  while (continuesWord(scanner) || scanner.peek() == '-' || scanner.peek() == '.') ++scanner.offset;
  if (!hasColon || scanner.offset == start)
    fail(place, "A name with a colon before it, such as :mill, should come here.");
  return scanner.from(start);
}

std::optional<Scanner> Lexer::passString() {
  const Place place = scanner.place();
  const Quotes* quotes = nullptr;
  for (const Quotes& candidate : kQuotes) {
    if (quotes == nullptr && scanner.take(candidate.opening)) quotes = &candidate;
  }
  if (quotes == nullptr) return std::nullopt;
  const size_t start = scanner.offset;
  for (size_t depth = 0; !endsLine(scanner);) {
    const size_t end = scanner.offset;
    if (scanner.take(quotes->closing)) {
      if (quotes->isSingle && continuesWord(scanner)) continue;
      if (depth-- == 0) return scanner.part(start, end);
    } else if (scanner.take(quotes->opening)) {
      ++depth;
    } else if (!scanner.take("\\") || !endsLine(scanner)) {
      ++scanner.offset;
    }
  }
  // An editor that curls quotation marks often curls only one of the pair.
  const std::string_view line = scanner.from(start).substr(0, scanner.from(start).find(" #line:"));
  scanner.offset = start + line.size();
  const std::string_view typed = trimAnySpace(line);
  const std::string_view other = *quotes->closing == '"' ? "”" : "\"";
  if (typed.ends_with(other)) return scanner.part(start, start + line.rfind(other));
  fail(place, R"(This text has no closing quotation mark on its line. A line break inside text is written \n.)");
  return scanner.part(start, start);
}

Scanner Lexer::unescape(Scanner typed) {
  const std::string_view raw = typed.rest();
  if (raw.find('\\') == std::string_view::npos) return {raw, typed.place()};
  const Place place = typed.place();
  std::string text;
  for (; !typed.atEnd(); ++typed.offset) {
    // The markup parser reads its own escapes.
    if (typed.peek() != '\\' || isBracket(typed.peek(1))) {
      text += typed.peek();
      continue;
    }
    const size_t escape = std::string_view(R"(nt"'\)").find(typed.peek(1));
    if (escape == std::string_view::npos) {
      fail(typed.place(), R"(This is not an escape. A backslash is written \\.)");
      return {"", place};
    }
    text += std::string_view("\n\t\"'\\")[escape];
    ++typed.offset;
  }
  return {store_.keep(text), place, raw};
}

Scanner Lexer::takeString() {
  const Place place = skipBlanks();
  if (const std::optional<Scanner> string = passString()) return unescape(*string);
  fail(place, "Text in quotation marks should come here.");
  return {"", place};
}

Scanner Lexer::takeExpression() {
  skipBlanks();
  const size_t start = scanner.offset;
  size_t end = start;
  for (size_t depth = 0; !atLineEnd() && scanner.peek() != ';'; end = scanner.offset) {
    const char c = scanner.peek();
    if (depth == 0 && (c == ',' || c == '}' || c == ']')) break;
    if (passString()) continue;
    if (c == '(') ++depth;
    if (c == ')' && depth > 0) --depth;
    const std::string_view word = takeWord();
    if (word.empty()) ++scanner.offset;
    // Ruby lets these two end a condition.
    if ((isWord(word, "then") || isWord(word, "do")) && end > start && scanner.text()[end - 1] != '$' &&
        scanner.text()[end - 1] != ':') {
      tookThen = true;
      break;
    }
  }
  return scanner.part(start, end);
}

void Lexer::fail(Place place, const char* form, const Parts& parts) {
  if (!failed) diagnostics_.error("screenplay-syntax", place, form, parts);
  failed = true;
}

void Lexer::skipRestOfLine() {
  while (!endsLine(scanner)) ++scanner.offset;
}

}  // namespace palaver::screenplay
