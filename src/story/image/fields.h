#pragma once

#include "story/story.h"

// Every field of every record, with what it may hold. The writer copies just these, and the validator checks them, so a
// field that is added to the model must be added here.
//
// A visitor has these methods, each of which takes the field first. Those that need nothing else take several.
//   plain       any bits
//   flag        a bool
//   number      a finite double
//   upTo        an enum, and its last value
//   string      a string of the story's pool
//   stringOf    a string of another pool
//   index       a position in a table
//   indexOrNone the same, or kNone
//   range       a range of a table
//   expression  a range of ops that leaves one value
//   text        a range of pieces that can be rendered

namespace palaver {

void visitFields(auto& visit, const Story& /*story*/, const std::integral auto& number) { visit.plain(number); }
void visitFields(auto& visit, const Story& /*story*/, const StringRef& string) { visit.string(string); }
// The only table of bare ranges is that of the translations.
void visitFields(auto& visit, const Story& /*story*/, const Range& translation) { visit.text(translation); }

void visitFields(auto& visit, const Story& story, const SourceMap::File& file) {
  visit.stringOf(file.name, story.sources.names);
  visit.plain(file.start);
}

void visitFields(auto& visit, const Story& /*story*/, const SourceMap::Continuations& block) {
  visit.plain(block.start, block.bits, block.before);
}

void visitFields(auto& visit, const Story& /*story*/, const StorySettings& settings) {
  visit.number(settings.ambient.hearing);
  visit.plain(settings.ambient.maxBubbles);
  visit.flag(settings.statesLanguage, settings.listsVariables, settings.listsActions);
}

void visitFields(auto& visit, const Story& story, const Node& node) {
  visit.string(node.id, node.text);
  node.speaker == kDefaultSpeaker ? visit.plain(node.speaker) : visit.indexOrNone(node.speaker, story.characters.items);
  visit.indexOrNone(node.next, story.nodes);
  visit.range(node.responses, story.nodes);
  visit.indexOrNone(node.parent, story.nodes);
  visit.index(node.conversation, story.conversations.items);
  visit.index(node.logic, story.logic);
  visit.plain(node.place);
  visit.flag(node.hasId, node.hasText, node.idIsOwn, node.isLeavable);
  visit.upTo(node.idSource, IdSource::Content);
}

void visitFields(auto& visit, const Story& story, const Logic& logic) {
  visit.expression(logic.condition);
  visit.flag(logic.once, logic.hasOtherwise);
  visit.upTo(logic.whenLocked, WhenLocked::ListedAndShown);
  visit.indexOrNone(logic.otherwise, story.nodes);
  visit.plain(logic.priority, logic.specificity);
  visit.text(logic.text);
  visit.text(logic.lockedReason);
  visit.string(logic.lockedText, logic.content);
  visit.range(logic.onEnter, story.effects);
  visit.range(logic.onDismiss, story.effects);
  visit.indexOrNone(logic.link, story.links);
  visit.indexOrNone(logic.group, story.groups);
  visit.index(logic.delivery, story.deliveries);
  visit.range(logic.block, story.nodes);
}

void visitFields(auto& visit, const Story& story, const Delivery& delivery) {
  visit.indexOrNone(delivery.node, story.nodes);
  visit.string(delivery.face, delivery.voice);
  visit.plain(delivery.facePlace, delivery.voicePlace, delivery.timeLimit);
  visit.range(delivery.tags, story.strings);
  visit.range(delivery.headers, story.strings);
  visit.indexOrNone(delivery.defaultResponse, story.nodes);
  visit.indexOrNone(delivery.shadowOf, story.nodes);
}

void visitFields(auto& visit, const Story& story, const Effect& effect) {
  visit.upTo(effect.kind, EffectKind::Stage);
  visit.indexOrNone(effect.variable, story.variables.items);
  visit.expression(effect.value);
  switch (effect.kind) {
    case EffectKind::Action: visit.range(effect.parts, story.words); break;
    case EffectKind::Stage: visit.range(effect.parts, story.directions); break;
    default: visit.range(effect.parts, story.strings);
  }
  visit.plain(effect.place);
  visit.flag(effect.restartsTarget);
}

void visitFields(auto& visit, const Story& story, const Direction& direction) {
  visit.upTo(direction.kind, DirectionKind::ResumeMusic);
  visit.upTo(direction.side, Side::Center);
  visit.upTo(direction.box, BoxPosition::Right);
  visit.indexOrNone(direction.character, story.characters.items);
  visit.string(direction.name);
  visit.plain(direction.place);
}

void visitFields(auto& visit, const Story& /*story*/, const Word& word) {
  visit.expression(word.value);
  visit.string(word.typed);
}

void visitFields(auto& visit, const Story& story, const Link& link) {
  visit.upTo(link.kind, LinkKind::End);
  visit.flag(link.local);
  visit.indexOrNone(link.target, story.nodes);
  visit.expression(link.key);
  visit.plain(link.place);
}

void visitFields(auto& visit, const Story& story, const Group& group) {
  visit.upTo(group.rule.first, Preference::NotYetDealt);
  visit.upTo(group.rule.second, Preference::NotYetDealt);
  visit.flag(group.rule.atRandom, group.followsGameRule);
  visit.range(group.candidates, story.nodes);
}

void visitFields(auto& visit, const Story& story, const Piece& piece) {
  visit.upTo(piece.kind, PieceKind::Selected);
  visit.string(piece.text);
  visit.expression(piece.value);
  piece.kind == PieceKind::Action ? visit.index(piece.number, story.effects) : visit.plain(piece.number);
}

void visitFields(auto& visit, const Story& story, const Op& op) {
  visit.upTo(op.code, OpCode::HostCall);
  switch (op.code) {
    case OpCode::String: visit.index(op.operand, story.strings); break;
    case OpCode::Variable: visit.index(op.operand, story.variables.items); break;
    case OpCode::Builtin: visit.index(op.operand, kBuiltins); break;
    case OpCode::HostCall: visit.index(op.operand, story.functions.items); break;
    default: visit.plain(op.operand);
  }
  visit.plain(op.count, op.place);
  visit.number(op.number);
}

void visitFields(auto& visit, const Story& story, const Conversation& conversation) {
  visit.string(conversation.key);
  visit.index(conversation.start, story.nodes);
  visit.range(conversation.nodes, story.nodes);
  visit.indexOrNone(conversation.routine, story.routines);
  visit.plain(conversation.place);
  visit.flag(conversation.keyIsFileName, conversation.countsVisits);
}

void visitFields(auto& visit, const Story& /*story*/, const Alias& alias) {
  visit.string(alias.name, alias.conversation, alias.element);
}

void visitFields(auto& visit, const Story& /*story*/, const Rename& rename) {
  visit.string(rename.former, rename.current);
  visit.plain(rename.place);
}

void visitFields(auto& visit, const Story& /*story*/, const Constant& constant) {
  visit.upTo(constant.type, Type::Boolean);
  visit.number(constant.number);
  visit.string(constant.text);
}

void visitFields(auto& visit, const Story& story, const EnumValue& enumCase) {
  visit.string(enumCase.name);
  visitFields(visit, story, enumCase.value);
}

void visitFields(auto& visit, const Story& story, const Variable& variable) {
  visit.string(variable.name);
  visitFields(visit, story, variable.initial);
  visit.range(variable.cases, story.cases);
  visit.flag(variable.declared, variable.isInternal);
  visit.plain(variable.place);
  visit.expression(variable.formula);
}

void visitFields(auto& visit, const Story& /*story*/, const FunctionProfile& function) { visit.string(function.name); }

void visitFields(auto& visit, const Story& /*story*/, const ActionProfile& action) {
  visit.string(action.name);
  visit.flag(action.changesGame);
}

void visitFields(auto& visit, const Story& /*story*/, const Asset& asset) {
  visit.string(asset.name, asset.url);
  visit.plain(asset.place);
}

void visitFields(auto& visit, const Story& story, const Character& character) {
  visit.string(character.id, character.name, character.color);
  visit.text(character.namePieces);
  visit.upTo(character.side, Side::Center);
  visit.upTo(character.wave, Wave::Sawtooth);
  visit.range(character.faces, story.faces);
  visitFields(visit, story, character.sheet);
  visitFields(visit, story, character.blip);
  visit.plain(character.columns, character.rows);
  visit.number(character.pitch);
  visit.flag(character.facesLeft, character.declared, character.entersToSpeak, character.isOtherSpelling);
}

void visitFields(auto& visit, const Story& /*story*/, const Face& face) {
  visit.string(face.name, face.url);
  visit.plain(face.cell, face.place);
}

void visitFields(auto& visit, const Story& story, const Track& track) {
  visit.string(track.name);
  visit.range(track.mixes, story.mixes);
}

void visitFields(auto& visit, const Story& /*story*/, const NpcProfile& npc) {
  visit.string(npc.id, npc.conversation);
  visit.number(npc.range);
  visit.plain(npc.place);
  visit.flag(npc.declared);
}

void visitFields(auto& visit, const Story& story, const Routine& routine) {
  visit.string(routine.name);
  visit.index(routine.start, story.nodes);
  visit.index(routine.lead, story.npcs.items);
  visit.range(routine.partners, story.parts);
  visit.number(routine.range);
  visit.number(routine.cooldown);
  visit.plain(routine.priority);
}

void visitFields(auto& visit, const Story& story, const Part& part) {
  visit.string(part.speaker);
  visit.index(part.profile, story.npcs.items);
}

void visitFields(auto& visit, const Story& story, const Language& language) {
  visit.string(language.tag);
  visit.range(language.texts, story.translations);
}

}  // namespace palaver
