#include "formats/yarn/node_lowering.h"

#include <algorithm>
#include <utility>

#include "formats/expression_parser.h"
#include "formats/yarn/body_lowering.h"

namespace palaver::yarn {
namespace {

class NodeLowering {
 public:
  NodeLowering(const Script& script, StoryBuilder& builder)
      : script_(script),
        builder_(builder),
        lines_(builder),
        bodies_(script, lines_, builder),
        nextOfTitle_(script.nodes.size()) {}

  void lowerAll() {
    // Going backward leaves each title pointing at its first node, and each node at the next with its title.
    std::vector<bool> isLater(script_.nodes.size());
    Named<Title> titles;
    titles.names.reserve(script_.nodes.size());
    for (Index index = nextIndex(script_.nodes); index-- > 0;) {
      Title& title = titles.named(script_.nodes[index].title.text());
      if (title.first != kNone) isLater[title.first] = true;
      nextOfTitle_[index] = std::exchange(title.first, index);
    }
    // Growing these two would leave holes of their own size in the heap.
    const auto lines = static_cast<size_t>(std::ranges::count_if(script_.tokens, [](const Token& token) {
      return token.kind >= TokenKind::Line && token.kind <= TokenKind::GroupLine;
    }));
    builder_.reserveNodes(std::max(lines, script_.tokens.size() / 2));
    builder_.story.reserveElements(lines);
    for (Index index = 0; index < script_.nodes.size(); ++index) {
      if (!isLater[index]) lowerTitle(index);
      lowerRenames(script_.nodes[index]);
    }
    lines_.finish();
  }

 private:
  struct Title {
    std::string_view name;
    Index first = kNone;
  };

  void lowerTitle(Index first) {
    const NodeSyntax& node = script_.nodes[first];
    builder_.beginConversation(node.title.text(), node.title.place);
    builder_.conversation().countsVisits = !isWord(headerOf(node, "tracking").text(), "never");
    Index count = 0;
    bool isGroup = false;
    for (Index member = first; member != kNone; member = nextOfTitle_[member], ++count) {
      isGroup = isGroup || script_.nodes[member].hasWhen;
    }
    if (!isGroup && count == 1) {
      lowerLeavable(node);
      bodies_.lower(node.body, kNone, node.title.place);
      lowerHeaders(node, builder_.conversation().start);
      return builder_.endConversation();
    }
    const Index start = builder_.conversation().start = builder_.addNodes(1).first;
    builder_.node(start).place = node.title.place;
    Index gate = builder_.addGroup(start, std::nullopt, count);
    for (Index member = first; member != kNone; member = nextOfTitle_[member]) {
      const Slice title = script_.nodes[member].title;
      if (!script_.nodes[member].hasWhen && (isGroup || member != first)) {
        builder_.diagnostics.error("duplicate-conversation", title.place,
                                   R"(Another node is titled {q}. Rename one, or give each a "when:" header.)",
                                   {title.text()});
      }
      lowerLeavable(script_.nodes[member]);
      lowerHeaders(script_.nodes[member], gate);
      lowerMember(script_.nodes[member], gate++);
    }
    builder_.endConversation();
  }

  // Most nodes have only their title, which the game knows.
  void lowerHeaders(const NodeSyntax& node, Index start) {
    if (node.headers.count == 1) return;
    std::vector<StringRef>& strings = builder_.story.strings;
    const Index first = nextIndex(strings);
    for (const Token& header : node.headers.of(script_.tokens)) {
      for (const Slice& part : {header.condition, header.text}) strings.push_back(builder_.keep(part.text()));
    }
    builder_.delivery(start).headers = since(first, strings);
  }

  void lowerLeavable(const NodeSyntax& node) {
    const Slice header = headerOf(node, "leavable");
    builder_.setLeavable(header.exists() ? header.text() : "true", header.place);
  }

  // A game may have a header of this name for its own use, so only one with an arrow counts.
  void lowerRenames(const NodeSyntax& node) {
    for (const Token& header : node.headers.of(script_.tokens)) {
      const size_t arrow =
          isWord(header.condition.text(), "renamed") ? header.text.text().find("->") : std::string::npos;
      if (arrow == std::string::npos) continue;
      builder_.addRename(header.text.part(0, arrow).text(), header.text.part(arrow + 2, header.text.size).text(),
                         header.text.place);
    }
  }

  [[nodiscard]] Slice headerOf(const NodeSyntax& node, const std::string_view& key) const {
    for (const Token& header : node.headers.of(script_.tokens)) {
      if (sameText(header.condition.text(), key)) return header.text;
    }
    return {};
  }

  void lowerMember(const NodeSyntax& member, Index gate) {
    const Slice subtitle = headerOf(member, "subtitle");
    if (subtitle.size == 0) {
      bodies_.nameGate(gate, "when: ", member.body, member.title.place);
    } else if (!builder_.nameElement(gate, subtitle.text(), subtitle.place)) {
      builder_.diagnostics.error("duplicate-key", subtitle.place, "Another node of this title has the subtitle {q}.",
                                 {subtitle.text()});
    }
    lowerConditions(member, gate);
    if (subtitle.size > 0) {
      builder_.memberName = join({member.title.text(), ".", subtitle.text()});
      builder_.addAlias(builder_.memberName, member.title.text(), subtitle.text());
    }
    bodies_.lower(member.body, gate, member.title.place);
    builder_.memberName.clear();
  }

  // Every `when` must hold, so they are joined by `and`.
  void lowerConditions(const NodeSyntax& member, Index gate) {
    std::vector<Op>& ops = builder_.story.ops;
    const Index first = nextIndex(ops);
    for (const Token& header : member.headers.of(script_.tokens)) {
      if (!isWord(header.condition.text(), "when") || isWord(header.text.text(), "always")) continue;
      Scanner scanner = header.text.scanner();
      if (scanner.takeWord("once")) {
        builder_.setOnce(gate);
        scanner.skipSpace();
        if (scanner.atEnd()) continue;
        scanner.takeWord("if");
      }
      const Index skip = nextIndex(ops);
      if (skip > first) builder_.addOp({.code = OpCode::SkipIfFalse, .place = header.text.place});
      readCondition(scanner, builder_);
      if (skip == first) continue;
      builder_.addOp({.code = OpCode::And, .place = header.text.place});
      ops[skip].operand = nextIndex(ops) - skip - 1;
    }
    if (ops.size() > first) builder_.setCondition(gate, since(first, ops));
  }

  const Script& script_;
  StoryBuilder& builder_;
  LineLowering lines_;
  BodyLowering bodies_;
  std::vector<Index> nextOfTitle_;
};

}  // namespace

void lower(const Script& script, StoryBuilder& builder) {
  builder.dialect = Dialect::Yarn;
  NodeLowering(script, builder).lowerAll();
}

}  // namespace palaver::yarn
