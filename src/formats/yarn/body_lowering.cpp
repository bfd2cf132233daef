#include "formats/yarn/body_lowering.h"

#include "formats/action_parser.h"
#include "formats/expression_parser.h"
#include "formats/yarn/declaration_lowering.h"

namespace palaver::yarn {

void BodyLowering::lower(Index body, Index from, Place place) {
  closed_ = 0;
  exits_.clear();
  exits_.push_back({from});
  lowerBody(from, body);
  if (builder_.conversation().start == kNone) append(place);
}

void BodyLowering::nameGate(Index gate, const std::string_view& prefix, Index block, Place place) {
  // Version 1 saves name a block by its first line, or else by its first statement.
  Index first = block;
  while (first != kNone && script_.tokens[first].kind > TokenKind::GroupLine) first = script_.statements[first].next;
  if (first == kNone) first = block;
  builder_.nameByContent(gate, join({prefix, first == kNone ? "" : script_.tokens[first].text.text()}), place);
}

void BodyLowering::lowerBody(Index owner, Index body) {
  const Index first = nextIndex(builder_.story.nodes);
  lowerBlock(body);
  if (owner != kNone && builder_.story.logicOf(owner).once)
    builder_.logic(owner).block = since(first, builder_.story.nodes);
}

Index BodyLowering::append(Place place) {
  const Index node = builder_.addNodes(1).first;
  builder_.node(node).place = place;
  for (; exits_.size() > closed_; exits_.pop_back()) {
    const Exit exit = exits_.back();
    if (exit.node == kNone) {
      builder_.conversation().start = node;
    } else if (exit.isOtherwise) {
      builder_.logic(exit.node).otherwise = node;
    } else {
      builder_.node(exit.node).next = node;
    }
  }
  exits_.push_back({node});
  return node;
}

void BodyLowering::lowerBlock(Index statement) {
  while (statement != kNone) statement = script_.statements[lowerStatement(statement)].next;
}

Index BodyLowering::lowerStatement(Index statement) {
  const Token& token = script_.tokens[statement];
  switch (token.kind) {
    case TokenKind::Line: {
      const Index line = append(token.place);
      lines_.lower(line, token);
      // The player reads a question and its answers together.
      const Index next = script_.statements[statement].next;
      if (next == kNone || script_.tokens[next].kind != TokenKind::Option || token.condition.exists()) break;
      lowerGroup(line, next);
      return next;
    }
    case TokenKind::Option: {
      const Index options = append(token.place);
      builder_.nameByContent(options, token.text.text(), token.place);
      lowerGroup(options, statement);
      break;
    }
    case TokenKind::GroupLine:
      // A conversation that opens with a group would be taken for a group of nodes.
      if (builder_.conversation().start == kNone) append(token.place);
      lowerGroup(append(token.place), statement);
      break;
    case TokenKind::If:
    case TokenKind::Once: lowerClauses(statement); break;
    case TokenKind::Action:
    case TokenKind::Set:
    case TokenKind::Call: lowerEffect(token); break;
    case TokenKind::Declare: lowerDeclare(token, builder_); break;
    case TokenKind::Enum: lowerEnum(script_, statement, builder_); break;
    case TokenKind::Case:
      builder_.diagnostics.error("invalid-enum", token.place, "A <<case>> belongs in an <<enum>>.");
      break;
    default: lowerLink(append(token.place), token);
  }
  return statement;
}

// The owner's own exit stays open, for when no item is available.
void BodyLowering::lowerGroup(Index owner, Index first) {
  const bool areOptions = script_.tokens[first].kind == TokenKind::Option;
  Index count = 0;
  for (Index item = first; item != kNone; item = script_.statements[item].alternative) ++count;
  Index node = areOptions ? builder_.addResponses(owner, count) : builder_.addGroup(owner, std::nullopt, count);
  const size_t outer = closed_;
  for (Index item = first; item != kNone; item = script_.statements[item].alternative, ++node) {
    const Token& token = script_.tokens[item];
    lines_.lower(node, token);
    if (areOptions && token.condition.exists() && builder_.logic(node).whenLocked == WhenLocked::Unlisted)
      builder_.logic(node).whenLocked = WhenLocked::Listed;
    const Index body = script_.statements[item].body;
    // The commonest body needs no node of its own.
    if (body != kNone && script_.tokens[body].kind == TokenKind::Jump && script_.statements[body].next == kNone) {
      lowerLink(node, script_.tokens[body]);
      continue;
    }
    closed_ = exits_.size();
    exits_.push_back({node});
    lowerBody(node, body);
  }
  closed_ = outer;
}

void BodyLowering::lowerClauses(Index first) {
  const size_t outer = closed_;
  Index test = kNone;
  for (Index clause = first; clause != kNone; clause = script_.statements[clause].alternative) {
    const Token& token = script_.tokens[clause];
    const Index body = script_.statements[clause].body;
    if (test != kNone) {
      closed_ = exits_.size();
      exits_.push_back({test, true});
    }
    test = token.kind == TokenKind::Else ? kNone : append(token.place);
    if (test != kNone) builder_.logic(test).hasOtherwise = true;
    if (token.kind == TokenKind::Once) {
      nameGate(test, "<<once>> ", body, token.place);
      if (token.text.size > 0) lines_.lowerCondition(test, token.text.scanner());
      if (!builder_.logic(test).once) builder_.setOnce(test);
    } else if (test != kNone) {
      builder_.setCondition(test, readCondition(token.text.scanner(), builder_));
    } else if (token.text.size > 0) {
      builder_.diagnostics.error("yarn-syntax", token.text.place,
                                 "<<else>> takes nothing. Write <<elseif …>> as one word.");
    }
    lowerBody(test, body);
  }
  if (test != kNone) exits_.push_back({test, true});
  closed_ = outer;
}

void BodyLowering::lowerEffect(const Token& token) {
  Scanner scanner = token.text.scanner();
  if (token.kind == TokenKind::Action && scanner.takeWord("leavable") && (scanner.atSpace() || scanner.atEnd()))
    return builder_.setLeavable(scanner.rest(), token.place);
  scanner.offset = 0;
  const Index node = append(token.place);
  const Index first = nextIndex(builder_.story.effects);
  if (token.kind == TokenKind::Set) {
    readAssignment(scanner, builder_);
  } else if (token.kind == TokenKind::Action) {
    builder_.nameByContent(node, token.text.text(), token.place);
    builder_.addEffect(
        {.kind = EffectKind::Action, .parts = readActionWords(scanner, builder_), .place = token.text.place});
  } else {
    ExpressionParser parser(scanner, builder_);
    const Expression call = parser.expression();
    if (parser.finish()) builder_.addEffect({.value = builder_.checked(call, Type::None), .place = token.text.place});
  }
  builder_.logic(node).onEnter = since(first, builder_.story.effects);
}

void BodyLowering::lowerLink(Index node, const Token& token) {
  Link link{.kind = token.kind == TokenKind::Stop ? LinkKind::End : LinkKind::Return, .place = token.text.place};
  if (token.kind == TokenKind::Jump || token.kind == TokenKind::Detour) {
    link.kind = token.kind == TokenKind::Jump ? LinkKind::Leave : LinkKind::Call;
    link.key = token.text.text().starts_with('{') ? readTemplate(token.text.scanner(), builder_)
                                                  : builder_.addString(token.text.text(), link.place);
  }
  if (token.kind == TokenKind::Detour) builder_.nameByContent(node, token.text.text(), token.place);
  builder_.link(node, link);
}

}  // namespace palaver::yarn
