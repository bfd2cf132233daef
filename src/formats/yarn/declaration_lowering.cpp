#include "formats/yarn/declaration_lowering.h"

#include "formats/expression_parser.h"

namespace palaver::yarn {
namespace {

void failEnum(StoryBuilder& builder, Place place, const char* form, const Parts& parts = {}) {
  builder.diagnostics.error("invalid-enum", place, form, parts);
}

// A case with no value has the type None.
EnumCase readCase(const Token& token, StoryBuilder& builder) {
  Scanner scanner = token.text.scanner();
  EnumCase result{scanner.takeName()};
  scanner.skipSpace();
  if (token.kind != TokenKind::Case || result.name.empty() || !(scanner.atEnd() || scanner.take("="))) {
    failEnum(builder, token.place, "An enum holds only lines such as <<case Apple>> or <<case Apple = 1>>.");
  } else if (token.text.size > result.name.size()) {
    ExpressionParser parser(scanner, builder);
    const Expression value = parser.expression();
    if (!parser.finish()) return result;
    result.value = builder.story.constantValue(value);
    if (result.value.type != Type::Number && result.value.type != Type::String) {
      failEnum(builder, token.place, "A case's value must be a plain number or string.");
    }
  }
  return result;
}

}  // namespace

void lowerDeclare(const Token& token, StoryBuilder& builder) {
  Scanner scanner = token.text.scanner();
  ExpressionParser parser(scanner, builder);
  const Effect declaration = parser.assignment();
  std::string_view typeName;
  if (!parser.failed() && scanner.takeWord("as")) {
    scanner.skipSpace();
    typeName = scanner.takeName();
  }
  if (parser.finish()) builder.declareFormula(declaration, typeName);
}

void lowerEnum(const Script& script, Index statement, StoryBuilder& builder) {
  const Token& opening = script.tokens[statement];
  const std::string_view name = opening.text.text();
  Named<EnumType>& enums = builder.types.enums;
  if (name.empty() || !sameText(opening.text.scanner().takeName(), name))
    return failEnum(builder, opening.place, "An enum needs a name.");
  if (enums.find(name) != kNone) return failEnum(builder, opening.place, "There is already an enum {}.", {name});

  Named<EnumCase>& cases = enums.named(name).cases;
  const Index first = nextIndex(builder.story.cases);
  NameMap values;
  Type type = Type::None;
  for (Index at = script.statements[statement].body; at != kNone; at = script.statements[at].next) {
    const Place place = script.tokens[at].place;
    EnumCase added = readCase(script.tokens[at], builder);
    if (cases.items.empty()) type = added.value.type;
    if (cases.find(added.name) != kNone) {
      failEnum(builder, place, "{} already has a case {}.", {name, added.name});
    } else if (added.value.type != type) {
      const bool lacksValue = type == Type::None || added.value.type == Type::None;
      failEnum(builder, place,
               lacksValue ? "If one case has a value, all must." : "The values must be all numbers or all strings.");
    } else if (type != Type::None && addName(values, added.value.display()) != kNone) {
      failEnum(builder, place, "Another case already has this value.");
    }
    if (added.value.type == Type::None) added.value = Value::ofNumber(nextIndex(cases.items));
    cases.named(added.name).value = added.value;
    builder.story.cases.push_back({builder.keep(join({name, ".", added.name})),
                                   {added.value.type, added.value.number, builder.keep(added.value.text)}});
  }
  enums.items.back().inStory = since(first, builder.story.cases);
  if (cases.items.empty()) failEnum(builder, opening.place, "An enum needs at least one <<case>>.");
}

}  // namespace palaver::yarn
