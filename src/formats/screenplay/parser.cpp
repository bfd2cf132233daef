#include "formats/screenplay/parser.h"

#include "base/spelling.h"
#include "formats/screenplay/lexer.h"

namespace palaver::screenplay {
namespace {

constexpr Keywords<Kind, 16> kKeywords{{{"speakers", Kind::Speakers},
                                        {"says", Kind::Says},
                                        {"asks", Kind::Asks},
                                        {"got", Kind::Got},
                                        {"with", Kind::With},
                                        {"scene", Kind::Scene},
                                        {"if", Kind::If},
                                        {"unless", Kind::Unless},
                                        {"while", Kind::While},
                                        {"until", Kind::Until},
                                        {"elsif", Kind::Elsif},
                                        {"else", Kind::Else},
                                        {"end", Kind::End},
                                        {"action", Kind::Action},
                                        {"jump", Kind::Jump},
                                        {"leavable", Kind::Leavable}}};

class Parser {
 public:
  Parser(const SourceFile& file, TextStore& store, Diagnostics& diagnostics)
      : diagnostics_(diagnostics), lexer_(file, store, diagnostics) {}

  Script parse() {
    for (lexer_.skipLines(); !lexer_.scanner.atEnd() && !isOverfull(); lexer_.skipLines()) line();
    return std::move(script_);
  }

 private:
  void line() {
    const size_t first = script_.statements.size();
    lexer_.tags.clear();
    while (!lexer_.atLineEnd() && !isOverfull()) {
      if (!lexer_.take(";")) statement();
    }
    if (script_.statements.size() > first) script_.statements.back().lineEnd = lexer_.scanner.place();
    for (size_t index = script_.statements.size(); index-- > first && !lexer_.tags.empty();) {
      if (!takesTag(script_.statements[index])) continue;
      script_.statements[index].id = lexer_.tags.back().rest();
      lexer_.tags.pop_back();
    }
  }

  void statement() {
    lexer_.failed = lexer_.tookThen = false;

    const size_t start = lexer_.scanner.offset;
    Statement statement{.place = lexer_.scanner.place()};
    const Index firstPart = nextIndex(script_.parts);
    statement.kind = opening(statement);
    const bool isKnown = !lexer_.failed;
    if (isKnown) operands(statement);
    const std::string_view typed = lexer_.scanner.from(start);
    statement.source = trim(typed.substr(0, lexer_.commentAt > start ? lexer_.commentAt - start : typed.size()));
    statement.parts = since(firstPart, script_.parts);
    // What follows `Name;`, `then`, `do` or `else` on its line is a statement of its own.
    const bool opensMore = statement.kind == Kind::Speaker || statement.kind == Kind::Else || lexer_.tookThen;
    if (!lexer_.atLineEnd() && lexer_.scanner.peek() != ';' && !opensMore) {
      lexer_.fail(lexer_.scanner.place(),
                  R"(The statement should end here. A quotation mark inside text is written \".)");
    }

    statement.isBroken = lexer_.failed;
    if (lexer_.failed) lexer_.skipRestOfLine();
    if (isKnown) script_.statements.push_back(statement);
  }

  Kind opening(Statement& statement) {
    // A word processor turns a hyphen into a dash.
    if (lexer_.take("-") || lexer_.take("–") || lexer_.take("—")) return Kind::Says;
    if (lexer_.take("!")) return Kind::Asks;
    if (lexer_.take("~")) return Kind::Scene;
    if (lexer_.scanner.peek() == '$') return Kind::Assignment;
    const size_t start = lexer_.scanner.offset;
    const std::string_view word = lexer_.takeWord();
    if (const std::optional<Kind> keyword = meaningOf(kKeywords, word)) return *keyword;
    passName();
    statement.name = lexer_.scanner.from(start);
    if (!word.empty() && lexer_.take(";")) return Kind::Speaker;
    NearestName nearest(word);
    for (const Keyword<Kind>& keyword : kKeywords) nearest.consider(keyword.word);
    lexer_.fail(statement.place, R"(This is not a statement. A line is written - "Hello.", and a speaker Name;.{?})",
                {word.empty() ? "" : nearest.best()});
    return Kind::Speaker;
  }

  // The rest of a name such as Mary-Ann, O'Neil or Dr.Moss.
  void passName() {
    Scanner& scanner = lexer_.scanner;
    while (scanner.atNamePart() || scanner.peek() == '-' || scanner.peek() == '\'' || scanner.peek() == '.') {
      ++scanner.offset;
    }
  }

  void operands(Statement& statement) {
    switch (statement.kind) {
      case Kind::Speakers: return speakers();
      case Kind::Says: return add(lexer_.takeString());
      case Kind::Asks: add(lexer_.takeString()); return answers();
      case Kind::Got:
      case Kind::With:
      case Kind::Scene:
      case Kind::Jump:
      case Kind::Action:
        statement.namePlace = lexer_.skipBlanks();
        statement.name = lexer_.takeSymbol();
        while (statement.kind == Kind::Action && !lexer_.failed && takeComma()) add(lexer_.takeExpression());
        return;
      case Kind::Else:
      case Kind::End:
      case Kind::Speaker: return;
      default: return add(lexer_.takeExpression());
    }
  }

  void speakers() {
    const Place place = lexer_.skipBlanks();
    const bool isRound = lexer_.take("%w(");
    if (isRound || lexer_.take("%w[")) {
      Scanner& scanner = lexer_.scanner;
      for (lexer_.skipLines(); isNamePart(scanner.peek()); lexer_.skipLines()) {
        const size_t start = scanner.offset;
        lexer_.takeWord();
        if (scanner.offset == start) break;
        passName();
        add(scanner.part(start, scanner.offset));
        lexer_.take(",");
      }
      if (lexer_.take(isRound ? ")" : "]")) return;
    }
    lexer_.fail(place, "The cast is written speakers %w(Ann Bo), with a closing bracket.");
  }

  void answers() {
    if (lexer_.failed || !takeComma()) return;
    const Place place = lexer_.skipBlanks();
    const char* closing = lexer_.take("{") ? "}" : (lexer_.take("[") ? "]" : nullptr);
    do {
      lexer_.skipLines();
      if (closing != nullptr && lexer_.take(closing)) return;
      add(lexer_.takeString());
      add(lexer_.take("=>") || lexer_.take(":") ? lexer_.takeExpression() : Scanner({}, place));
    } while (!lexer_.failed && lexer_.take(","));
    if (closing == nullptr || lexer_.failed) return;
    const size_t end = lexer_.scanner.offset;
    const Place endPlace = lexer_.scanner.place();
    lexer_.skipLines();
    if (lexer_.take(closing)) return;
    lexer_.scanner.offset = end;
    lexer_.fail(endPlace, "A comma or a {} should follow this answer.", {closing});
  }

  // A statement goes on after a comma, also on the next line.
  bool takeComma() {
    if (!lexer_.take(",")) return false;
    lexer_.skipLines();
    return true;
  }

  bool isOverfull() {
    return diagnostics_.isOverfull(script_.statements.size() + script_.parts.size(), lexer_.scanner.place());
  }

  void add(const Scanner& part) {
    if (!isOverfull()) script_.parts.push_back(part);
  }

  Diagnostics& diagnostics_;
  Lexer lexer_;
  Script script_;
};

}  // namespace

Script parse(const SourceFile& file, TextStore& store, Diagnostics& diagnostics) {
  return Parser(file, store, diagnostics).parse();
}

}  // namespace palaver::screenplay
