#include "formats/yarn/parser.h"

#include "base/limits.h"

namespace palaver::yarn {
namespace {

constexpr int64_t kAnyIndent = -1;

std::string keywordOf(TokenKind kind) { return fill("<<{}>>", {wordFor(kKeywords, kind)}); }

bool closesBlock(TokenKind kind) {
  using enum TokenKind;
  return kind == BodyEnd || kind == ElseIf || kind == Else || kind == EndIf || kind == EndOnce || kind == EndEnum;
}

class Parser {
 public:
  Parser(Script& script, Index first, Diagnostics& diagnostics)
      : script_(script), diagnostics_(diagnostics), at_(first) {}

  void parseNodes() {
    while (at_ < script_.tokens.size()) {
      const Place place = token().place;
      NodeSyntax node{.headers = {at_, 0}};
      for (; is(TokenKind::Header); ++at_) noteHeader(node);
      if (!node.title.exists()) fail(place, R"(This node needs a header such as "title: Start".)");
      if (take(TokenKind::BodyStart)) {
        node.body = parseBody();
        if (!take(TokenKind::BodyEnd)) fail(place, "This node needs === after its last line.");
      } else {
        fail(place, "This node needs --- after its headers, and then its lines.");
        take(TokenKind::BodyEnd);
      }
      if (node.title.exists()) script_.nodes.push_back(node);
    }
  }

 private:
  [[nodiscard]] const Token& token() const { return script_.tokens[at_]; }
  [[nodiscard]] bool is(TokenKind kind) const { return at_ < script_.tokens.size() && token().kind == kind; }

  bool take(TokenKind kind) {
    if (!is(kind)) return false;
    ++at_;
    return true;
  }

  void fail(Place place, const char* form, const Parts& parts = {}) {
    diagnostics_.error("yarn-syntax", place, form, parts);
  }

  void noteHeader(NodeSyntax& node) {
    ++node.headers.count;
    const std::string_view key = token().condition.text();
    if (isWord(key, "when")) node.hasWhen = true;
    if (!isWord(key, "title")) return;
    if (node.title.exists()) fail(token().place, "This node already has a title. Is a --- or a === missing above?");
    node.title = token().text;
    if (node.title.size == 0) fail(token().place, "The title is missing.");
  }

  Index parseBody() {
    const Index body = parseBlock(kAnyIndent);
    while (at_ < script_.tokens.size() && !is(TokenKind::BodyEnd)) {
      fail(token().place, "This {} has nothing to belong to.", {keywordOf(token().kind)});
      ++at_;
      parseBlock(kAnyIndent);
    }
    return body;
  }

  // Statements that are indented further than `outerIndent`. Only an option's body depends on that.
  Index parseBlock(int64_t outerIndent) {
    if (depth_ > limits::kNesting) {
      diagnostics_.error("too-deep", script_.tokens[at_ - 1].place, "This is past the limit of 200 levels of nesting.");
      while (at_ < script_.tokens.size() && !is(TokenKind::BodyEnd)) ++at_;
      gaveUp_ = true;
      return kNone;
    }
    ++depth_;
    Index first = kNone;
    Index* link = &first;
    while (at_ < script_.tokens.size() && !closesBlock(token().kind) && token().indent > outerIndent) {
      *link = at_;
      link = &script_.statements[at_].next;
      parseStatement(outerIndent);
    }
    --depth_;
    return first;
  }

  void parseStatement(int64_t outerIndent) {
    switch (token().kind) {
      case TokenKind::Option:
      case TokenKind::GroupLine: return parseGroup(outerIndent);
      case TokenKind::If: return parseClauses(TokenKind::EndIf);
      case TokenKind::Once: return parseClauses(TokenKind::EndOnce);
      case TokenKind::Enum: return parseClauses(TokenKind::EndEnum);
      default: ++at_;
    }
  }

  void parseGroup(int64_t outerIndent) {
    const TokenKind kind = token().kind;
    for (;;) {
      Statement& item = script_.statements[at_];
      const int64_t own = script_.tokens[at_++].indent;
      // A body ends at the first line that is indented less than its own first.
      item.body = parseBlock(at_ < script_.tokens.size() ? std::max(own, int64_t{token().indent} - 1) : own);
      if (!is(kind) || token().followsBlankLine || token().indent <= outerIndent) return;
      item.alternative = at_;
    }
  }

  void parseClauses(TokenKind closing) {
    const Token& opening = token();
    for (bool isLast = closing == TokenKind::EndEnum;;) {
      isLast = isLast || is(TokenKind::Else);
      Statement& clause = script_.statements[at_++];
      clause.body = parseBlock(kAnyIndent);
      if (!is(TokenKind::Else) && !is(TokenKind::ElseIf)) break;
      if (isLast || (is(TokenKind::ElseIf) && closing != TokenKind::EndIf)) {
        fail(token().place, "{} cannot come here. It belongs between <<if>> and its last clause.",
             {keywordOf(token().kind)});
      }
      clause.alternative = at_;
    }
    if (!take(closing) && !gaveUp_)
      fail(opening.place, "This {} needs an {}.", {keywordOf(opening.kind), keywordOf(closing)});
  }

  Script& script_;
  Diagnostics& diagnostics_;
  Index at_;
  size_t depth_ = 0;
  bool gaveUp_ = false;
};

}  // namespace

void parse(const SourceFile& file, Script& script, Diagnostics& diagnostics) {
  constexpr size_t kTypicalBytesPerToken = 32;
  const Index first = nextIndex(script.tokens);
  if (first == 0) script.tokens.reserve(file.size / kTypicalBytesPerToken);
  lex(file, script.tokens, diagnostics);
  script.statements.resize(script.tokens.size());
  Parser(script, first, diagnostics).parseNodes();
}

}  // namespace palaver::yarn
