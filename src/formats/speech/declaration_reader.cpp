#include "formats/speech/declaration_reader.h"

#include "formats/scanner.h"
#include "formats/speech/cast_reader.h"
#include "formats/speech/npc_reader.h"

namespace palaver {
namespace {

void readVariable(const JsonField& entry, StoryBuilder& builder) {
  Scanner scanner(entry.name(), entry.keyPlace());
  scanner.take("$");
  const std::string_view name = scanner.takeName();
  if (name.empty() || !scanner.atEnd()) {
    return builder.diagnostics.error("invalid-name", entry.keyPlace(),
                                     "{q} cannot name a variable. Use letters, digits and _, and start with a letter.",
                                     {entry.name()});
  }
  const Value initial = entry.value.asValue();
  if (initial.type == Type::None && !entry.value.is(JsonType::Null))
    entry.reject("a number, a string, a boolean or null");
  builder.declareVariable(name, initial, entry.keyPlace());
}

void readActions(const JsonField& actions, StoryBuilder& builder) {
  Named<ActionProfile>& known = builder.story.actions;
  if (!actions.value.is(JsonType::Object)) {
    for (const JsonField& item : actions.items()) builder.intern(known, item.string());
  }
  for (const JsonField& entry : actions.membersIfAny()) {
    ActionProfile& action = builder.named(known, entry.name());
    for (JsonField& field : entry.members()) {
      if (field.is("changesGame")) {
        action.changesGame = field.boolean();
      } else {
        field.ignore();
      }
    }
  }
}

}  // namespace

bool readDeclarationKey(JsonField& field, StoryBuilder& builder) {
  if (field.is("variables")) {
    builder.story.settings.listsVariables = true;
    for (JsonField& member : field.members()) readVariable(member, builder);
  } else if (field.is("actions")) {
    builder.story.settings.listsActions = true;
    readActions(field, builder);
  } else if (field.is("renamed")) {
    for (const JsonField& member : field.members())
      builder.addRename(member.name(), member.keyOrEmpty(), member.keyPlace());
  } else if (field.is("language")) {
    builder.setLanguage(field.string());
  } else {
    return readNpcKey(field, builder) || readCastKey(field, builder);
  }
  return true;
}

}  // namespace palaver
