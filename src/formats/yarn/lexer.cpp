#include "formats/yarn/lexer.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace palaver::yarn {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr uint32_t kTabWidth = 8;

constexpr const char* kSpecials = "\\{#/<";

// Whether a # after this text is a colour, not a tag.
bool startsColor(const std::string_view& before) { return before.ends_with('=') || before.ends_with("=\""); }

Slice withoutComment(Slice slice) {
  return slice.part(0, std::min<size_t>(findOutsideStrings(slice.text(), 0, "//"), slice.size));
}

class Lexer {
 public:
  Lexer(std::vector<Token>& tokens, Diagnostics& diagnostics) : tokens_(tokens), diagnostics_(diagnostics) {}

  void readLine(Slice whole) {
    indent_ = 0;
    for (size_t at = 0, size = 0; (size = spaceAt(whole.text(), at)) > 0; at += size)
      indent_ += whole.data[at] == '\t' ? kTabWidth : 1;
    const Slice line = whole.part(0, whole.size);
    const std::string_view text = line.text();
    if (text.empty()) return noteBlankLine(whole);
    if (startsWith(text, "//")) return;
    if (strayIndent_ != kNone && indent_ <= tokens_.back().indent) {
      diagnostics_.error("yarn-syntax", strayIndent_,
                         "This line is indented under an option, but is empty. Remove its spaces.");
    }
    strayIndent_ = kNone;
    if (startsWith(text, "===")) {
      inBody_ = false;
      add(TokenKind::BodyEnd, line);
    } else if (inBody_) {
      readStatements(line);
    } else if (startsWith(text, "---")) {
      inBody_ = true;
      add(TokenKind::BodyStart, line);
    } else if (!text.starts_with('#')) {
      readHeader(line);
    }
  }

 private:
  Token& add(TokenKind kind, Slice line) {
    return tokens_.emplace_back(Token{kind, std::exchange(blankIndent_, kNone) <= indent_, indent_, line.place});
  }

  void noteBlankLine(Slice line) {
    const bool followsOption = inBody_ && blankIndent_ == kNone && tokens_.back().kind == TokenKind::Option;
    if (followsOption && indent_ > tokens_.back().indent) strayIndent_ = line.place;
    blankIndent_ = std::min(blankIndent_, indent_);
  }

  void readHeader(Slice line) {
    Scanner scanner = line.scanner();
    const size_t keySize = scanner.takeName().size();
    scanner.skipSpace();
    if (keySize == 0 || !scanner.take(":")) {
      return diagnostics_.error("yarn-syntax", line.place,
                                R"(A header such as "title: Start" should come here, and then --- before the lines.)");
    }
    Token& header = add(TokenKind::Header, line);
    header.condition = line.part(0, keySize);
    header.text = withoutComment(line.part(scanner.offset, line.size));
  }

  void readStatements(Slice line) {
    while (startsWith(line.text(), "<<") && !diagnostics_.isOverfull(tokens_.size(), line.place))
      line = readCommand(line);
    if (line.size == 0 || startsWith(line.text(), "//")) return;
    const bool isOption = startsWith(line.text(), "->");
    const bool isGrouped = startsWith(line.text(), "=>");
    Token& token = add(isOption ? TokenKind::Option : (isGrouped ? TokenKind::GroupLine : TokenKind::Line), line);
    readText(line.part(isOption || isGrouped ? 2 : 0, line.size), token);
  }

  // Splits `<<inside>> rest`. With no closing brackets, there is no inside.
  std::pair<Slice, Slice> splitCommand(Slice line) {
    const size_t end = findOutsideStrings(line.text(), 2, ">>");
    if (end != kNowhere) return {line.part(2, end), line.part(end + 2, line.size)};
    diagnostics_.error("yarn-syntax", line.place, "This command needs >> before the end of its line.");
    return {{}, line.part(line.size, line.size)};
  }

  // Returns the rest of the line.
  Slice readCommand(Slice line) {
    const auto [inside, rest] = splitCommand(line);
    if (!inside.exists()) return rest;
    Scanner scanner = inside.scanner();
    const std::string_view word = scanner.takeName();
    const bool endsWord = scanner.atEnd() || scanner.atSpace() || scanner.peek() == '(' || scanner.peek() == '$';
    TokenKind kind = endsWord ? meaningOf(kKeywords, word).value_or(TokenKind::Action) : TokenKind::Action;
    // `<<stop music>>` and `<<return home>>` are the game's own.
    if ((kind == TokenKind::Stop || kind == TokenKind::Return) && !scanner.atEnd()) kind = TokenKind::Action;
    add(kind, line).text = kind == TokenKind::Action ? inside : inside.part(scanner.offset, inside.size);
    return rest.text().starts_with('#') ? rest.part(rest.size, rest.size) : rest;
  }

  void readText(Slice line, Token& token) {
    const std::string_view text = line.text();
    size_t end = findAny(text, kSpecials);
    for (; end < text.size(); end = findAny(text, kSpecials, end + 1)) {
      const char c = text[end];
      const bool isDoubled = end + 1 < text.size() && text[end + 1] == c;
      if (c == '\\') {
        ++end;
      } else if (c == '{') {
        end = std::min(findOutsideStrings(text, end, "}"), text.size());
      } else if (c == '#' ? !startsColor(text.substr(0, end)) : isDoubled) {
        break;
      }
    }
    token.text = line.part(0, std::min(end, text.size()));
    refuseLink(token.text);
    if (end < text.size()) readEnding(line.part(end, text.size()), token);
    if (token.text.size > 0) return;
    diagnostics_.error("missing-text", token.place, R"(This needs some text. To start it with #, write \#.)");
  }

  // Yarn 1 wrote an option as `[[Text|Title]]`, and a jump as `[[Title]]` on a line by itself.
  void refuseLink(Slice line) {
    const std::string_view text = line.text();
    const size_t start = text.ends_with("]]") || hasAny(text, "|") ? text.find("[[") : kNowhere;
    const size_t end = text.find("]]", start);
    if (end == kNowhere || (start > 0 && text[start - 1] == '\\')) return;
    const size_t bar = std::min(text.find('|', start), end);
    if (bar == end && end - start + 2 < text.size()) return;
    std::string_view label = line.part(start + 2, bar).text();
    if (startsWith(label, "answer:")) takeUpTo(label, ":");
    diagnostics_.error("yarn-syntax", line.place + static_cast<Place>(start),
                       bar == end ? "This is a link of Yarn 1. Write <<jump {}>>."
                                  : R"(This is a link of Yarn 1. Write "-> {}", and indented below it <<jump {}>>.)",
                       {trim(label), line.part(std::min(bar + 1, end), end).text()});
  }

  // A condition and tags, in either order.
  void readEnding(Slice rest, Token& token) {
    while (rest.size > 0 && !startsWith(rest.text(), "//")) {
      if (startsWith(rest.text(), "<<") && !token.condition.exists()) {
        std::tie(token.condition, rest) = splitCommand(rest);
      } else if (rest.text().starts_with('#') && !token.tags.exists()) {
        const size_t end = std::min({rest.text().find("//"), rest.text().find("<<"), rest.text().size()});
        token.tags = rest.part(0, end);
        rest = rest.part(end, rest.size);
      } else {
        return diagnostics_.error("yarn-syntax", rest.place,
                                  "Only one <<if>> or <<once>>, and #tags, can follow a line's text.");
      }
    }
  }

  std::vector<Token>& tokens_;
  Diagnostics& diagnostics_;
  bool inBody_ = false;
  // The least indent of the blank lines since the last token. One that an editor left indented is part of a body.
  uint32_t blankIndent_ = kNone;
  uint32_t indent_ = 0;
  // An indented blank line under an option, which Yarn refuses unless a real one follows.
  Place strayIndent_ = kNone;
};

}  // namespace

size_t findOutsideStrings(const std::string_view& line, size_t offset, const char* closing) {
  for (bool quotesClose = true; (offset = findAny(line, "\"/>}", offset)) < line.size(); ++offset) {
    if (line[offset] == closing[0] && startsWith(line.substr(offset), closing)) return offset;
    if (line[offset] != '"' || !quotesClose) continue;
    size_t end = offset + 1;
    while (end < line.size() && line[end] != '"') end += line[end] == '\\' ? 2 : 1;
    quotesClose = end < line.size();
    if (quotesClose) offset = end;
  }
  return kNowhere;
}

// Parts have no space around them.
Slice Slice::part(size_t start, size_t end) const {
  while (start < end && data[start] == ' ') ++start;
  std::string_view kept(data + start, end - start);
  // Most parts begin and end in plain characters, and a line is cut into several.
  const auto isPlain = [](char c) { return static_cast<int8_t>(c) > ' '; };
  if (!kept.empty() && !(isPlain(kept.front()) && isPlain(kept.back()))) kept = trimAnySpace(kept);
  const auto skipped = static_cast<Place>(kept.data() - data);
  return {data + skipped, nextIndex(kept), place + skipped};
}

void lex(const SourceFile& file, std::vector<Token>& tokens, Diagnostics& diagnostics) {
  const std::string_view text = file.text();
  Lexer lexer(tokens, diagnostics);
  for (size_t start = 0; start < text.size() && !diagnostics.isOverfull(tokens.size(), file.start);) {
    const size_t end = findAny(text, "\n\r", start);
    lexer.readLine({&text[start], static_cast<uint32_t>(end - start), file.start + static_cast<Place>(start)});
    start = end + (startsWith(text.substr(end), "\r\n") ? 2 : 1);
  }
}

}  // namespace palaver::yarn
