#include "formats/speech/effect_reader.h"

#include "formats/action_parser.h"
#include "formats/expression_parser.h"
#include "formats/speech/stage_reader.h"

namespace palaver {
namespace {

void readArgument(const JsonField& argument, StoryBuilder& builder) {
  const Value value = argument.value.asValue();
  if (value.type == Type::None) return argument.reject("strings, numbers or booleans");
  const Expression expression = value.type == Type::String ? readTemplate(Scanner(argument.value), builder)
                                                           : builder.addConstant(value, argument.value.place());
  builder.story.words.push_back({builder.checked(expression, Type::None)});
}

void readActionObject(const JsonField& action, StoryBuilder& builder) {
  Effect effect{.kind = EffectKind::Action, .place = action.value.place()};
  std::vector<Word>& words = builder.story.words;
  const Index first = nextIndex(words);
  words.emplace_back();
  for (JsonField& field : action.members()) {
    if (field.is("name")) {
      effect.place = field.value.place();
      const std::string_view name = field.string();
      if (!name.empty()) words[first] = {builder.addString(name, effect.place), builder.keep(name)};
    } else if (field.is("args")) {
      for (const JsonField& item : field.oneOrMany()) readArgument(item, builder);
    } else if (field.is("result")) {
      if (!field.isString()) continue;
      Scanner scanner(field.value);
      ExpressionParser parser(scanner, builder);
      effect.variable = parser.variable();
      parser.finish();
    } else {
      field.ignore();
    }
  }
  if (!words[first].value.empty()) effect.parts = since(first, words);
  builder.addEffect(effect);
}

void readAction(const JsonField& action, StoryBuilder& builder) {
  if (action.value.is(JsonType::Object)) return readActionObject(action, builder);
  if (!action.expect(JsonType::String, R"(an action such as "give_item loaf 1")")) return;
  const Range words = readActionWords(Scanner(action.value), builder);
  builder.addEffect({.kind = EffectKind::Action, .parts = words, .place = action.value.place()});
}

void readNextStart(const JsonField& target, StoryBuilder& builder) {
  SpeechPart written{SpeechPart::Kind::Link, target.value};
  std::optional<std::string_view> element;
  const auto readElement = [&](const JsonField& field) {
    element = field.key();
    written.element = field.value;
  };
  if (!target.value.is(JsonType::Object)) readElement(target);
  for (JsonField& field : target.membersIfAny()) {
    if (field.is("conversation")) {
      written.conversation = field.key();
    } else if (field.is("element")) {
      readElement(field);
    } else {
      field.ignore();
    }
  }
  builder.note(written);
  builder.addNextStart(written.conversation.value_or(builder.conversationKey()), element, target.value.place());
}

}  // namespace

bool readEffectKey(JsonField& field, StoryBuilder& builder) {
  if (field.is("set")) {
    for (const JsonField& item : field.oneOrMany()) {
      if (!item.expect(JsonType::String, R"(an assignment such as "$gold -= 5")")) continue;
      readAssignment(Scanner(item.value), builder);
    }
  } else if (field.is("action")) {
    for (const JsonField& item : field.oneOrMany()) readAction(item, builder);
  } else if (field.is("stage")) {
    for (const JsonField& item : field.oneOrMany()) readStageStep(item, builder);
  } else if (field.is("nextStart")) {
    readNextStart(field, builder);
  } else {
    return false;
  }
  return true;
}

Range readEffects(const JsonField& object, StoryBuilder& builder) {
  const Index first = nextIndex(builder.story.effects);
  for (JsonField& field : object.members()) {
    if (!readEffectKey(field, builder)) field.ignore();
  }
  return since(first, builder.story.effects);
}

}  // namespace palaver
