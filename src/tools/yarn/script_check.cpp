#include "tools/yarn/script_check.h"

#include <algorithm>

#include "formats/yarn/parser.h"
#include "tools/yarn/typed_text.h"

namespace palaver {
namespace {

using yarn::Token;
using yarn::TokenKind;

constexpr size_t kNowhere = std::string_view::npos;

bool isKeyword(std::string_view word) { return meaningOf(yarn::kKeywords, word).has_value(); }

class ScriptChecker {
 public:
  ScriptChecker(const Story& story, const HostValues& host, const SourceFile& file, Diagnostics& diagnostics)
      : story_(story), host_(host), file_(file), diagnostics_(diagnostics) {
    Diagnostics reportedByLoad;
    yarn::parse(file, script_, reportedByLoad);
  }

  void check() {
    for (Index index = 0; index < script_.tokens.size(); ++index) {
      const Token& token = script_.tokens[index];
      if (token.kind == TokenKind::Action) checkCommand(token);
      if (token.kind == TokenKind::Line && checkSyntaxInLine(index)) continue;
      if (token.kind == TokenKind::Line) checkSpeaker(token);
      if (token.kind == TokenKind::Option || token.kind == TokenKind::GroupLine) checkIndent(index);
      if (token.kind >= TokenKind::Line && token.kind <= TokenKind::GroupLine) checkText(token);
    }
  }

 private:
  // Returns true, for a caller that stops at its first warning.
  bool warn(Place place, const char* form, const Parts& parts = {}) {
    diagnostics_.warn("misread-script", place, form, parts);
    return true;
  }

  // The rest of the file's line.
  [[nodiscard]] std::string_view restAt(Place place) const {
    return upTo(file_.text().substr(place - file_.start), "\r\n");
  }

  void checkText(const Token& token) {
    const std::string_view text = token.text.text();
    const Place end = token.text.place + token.text.size;
    const std::string_view rest = restAt(end);
    if (startsWith(rest, "//") &&
        (text.ends_with(':') || (isNamePart(text.back()) && isNamePart(Scanner(rest, 0).peek(2))))) {
      warn(end, R"(// starts a comment, so the line ends here. To show it, write {}\/\/{}.)",
           {text.substr(text.rfind(' ') + 1), upTo(rest.substr(2), " ")});
    }
    const std::string_view tag = trim(token.tags.text().substr(token.tags.exists() ? 1 : 0));
    if (!tag.empty() && isDigit(tag[0]) && !hasAny(tag, ":") && upTo(tag, " #").size() <= 4)
      warn(token.tags.place, R"(# starts a tag, so the line ends here. To show it, write \{}.)", {token.tags.text()});
    for (const std::string_view name : {"[select {", "[plural {", "[ordinal {"}) {
      const size_t at = text.find(name);
      if (at == kNowhere) continue;
      warn(token.text.place + static_cast<Place>(at), "This is Yarn 1, and shows as typed. Write {}value={…} … /].",
           {name.substr(0, name.size() - 1)});
    }
    checkVariables(token.text, "shows as typed");
  }

  bool checkVariables(yarn::Slice slice, const char* outcome) {
    if (!hasAny(slice.text(), "$")) return false;
    for (const TypedPart& part : splitTyped(slice.text())) {
      for (Scanner scanner(part.text, 0); !part.isExpression && !scanner.atEnd(); ++scanner.offset) {
        const auto place = slice.place + static_cast<Place>(scanner.rest().data() - slice.data);
        const std::string_view name = scanner.take("$") ? scanner.takeName() : "";
        if (!name.empty() && story_.variables.find(name) != kNone)
          return warn(place, "${} {}. For its value, write {}.", {name, outcome, join({"{$", name, "}"})});
      }
    }
    return false;
  }

  // Returns whether it was meant as something other than a line.
  bool checkSyntaxInLine(Index index) {
    const Token& token = script_.tokens[index];
    Scanner scanner = token.text.scanner();
    // A word processor draws arrows, and joins angle brackets.
    if (std::ranges::any_of(std::array{"→", "➔", "–>", "—>", "- >"},
                            [&](const char* arrow) { return scanner.take(arrow); }))
      return warn(token.place, "This shows as a line. For an option, write -> {}", {trimAnySpace(scanner.rest())});
    if (scanner.take("«") || scanner.take("<")) {
      scanner.skipSpace();
      const std::string_view command =
          scanner.rest().substr(0, std::min(scanner.rest().find("»"), scanner.rest().rfind(">>")));
      if (const std::string_view word = scanner.takeName(); isKeyword(word) && (scanner.atSpace() || word == command))
        return warn(token.place, "This shows as a line. For a command, write <<{}>>.", {trimAnySpace(command)});
    }
    if (token.text.text() == "---" && followsTitle(index))
      return warn(token.place, "This shows as a line, as do the headers above it. End the node before them with ===.");
    return false;
  }

  [[nodiscard]] bool followsTitle(Index index) const {
    while (index-- > 0) {
      const Token& above = script_.tokens[index];
      if (above.kind != TokenKind::Line || !hasAny(above.text.text(), ":")) break;
      if (startsWith(above.text.text(), "title:")) return true;
    }
    return false;
  }

  // A name has few words in small letters.
  void checkSpeaker(const Token& token) {
    constexpr int kMostSmallWords = 2;
    const std::string_view name = trimAnySpace(upTo(token.text.text(), ":"));
    const Index speaker = name.size() < token.text.size ? story_.characters.find(name) : kNone;
    if (speaker == kNone || story_.characters[speaker].declared || story_.characters[speaker].isOtherSpelling) return;
    int smallWords = 0;
    for (size_t at = 1; at < name.size(); ++at)
      smallWords += name[at - 1] == ' ' && name[at] >= 'a' && name[at] <= 'z' ? 1 : 0;
    if (smallWords > kMostSmallWords)
      warn(token.place, R"({q} is taken for a speaker. If it is part of the line, write its colon as \:.)", {name});
  }

  void checkIndent(Index index) {
    const Token& option = script_.tokens[index];
    const auto [body, next, alternative] = script_.statements[index];
    if (body == kNone || alternative != kNone) return;
    // The first token after the body is the first that is indented less.
    Index after = body;
    while (after < script_.tokens.size() && script_.tokens[after].indent >= script_.tokens[body].indent) ++after;
    if (after == script_.tokens.size() || script_.tokens[after].indent <= option.indent) return;
    const TokenKind kind = script_.tokens[after].kind;
    if (kind == TokenKind::Line || kind == TokenKind::Action || kind == TokenKind::Set || kind == TokenKind::Jump ||
        kind == TokenKind::Detour)
      warn(script_.tokens[after].place,
           "This is indented less than the line above, so it follows every option. Line the two up.");
  }

  bool checkCommand(const Token& token) {
    Scanner scanner = token.text.scanner();
    const std::string_view name = scanner.takeName();
    const std::string_view rest = trimAnySpace(scanner.rest());
    const bool isDeclared =
        story_.settings.listsActions || host_.actionSignatures.find(name) != kNone || host_.actions.find(name) != kNone;
    if (const std::string_view meant = isDeclared ? "" : keywordMeantBy(name, rest); !meant.empty()) {
      return warn(token.place, "This is passed to the game as a command. For Yarn's own, write <<{}{}{}>>.",
                  {meant, rest.empty() ? "" : " ", rest});
    }
    return checkVariables(token.text, "is passed to the game as that word");
  }

  [[nodiscard]] std::string_view keywordMeantBy(std::string_view name, std::string_view rest) const {
    if (isOneOf(name, {"elif", "elsif"})) return "elseif";
    const bool namesNode = story_.conversations.find(rest) != kNone;
    if (name == "goto" && namesNode) return "jump";
    NearestName nearest(name);
    for (const auto& [word, kind] : yarn::kKeywords) {
      const bool takesNode = kind == TokenKind::Jump || kind == TokenKind::Detour;
      const bool takesVariable = kind == TokenKind::Set || kind == TokenKind::Declare;
      const bool fits =
          takesNode ? namesNode
                    : (takesVariable && rest.starts_with('$') && (hasAny(rest, "=") || rest.find(" to ") != kNowhere));
      if (fits) nearest.consider(word);
      if (name != word && equalsIgnoringCase(name, word) && (fits || rest.empty() || rest.starts_with('$')))
        return word;
    }
    return nearest.best();
  }

  const Story& story_;
  const HostValues& host_;
  const SourceFile& file_;
  Diagnostics& diagnostics_;
  yarn::Script script_;
};

}  // namespace

void checkScripts(const LoadResult& loaded, const HostValues& host, Diagnostics& diagnostics) {
  for (const SourceFile& file : loaded.files) {
    if (dialectOf(file.name) == Dialect::Yarn) ScriptChecker(*loaded.story, host, file, diagnostics).check();
  }
}

}  // namespace palaver
