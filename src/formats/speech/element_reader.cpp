#include "formats/speech/element_reader.h"

#include <algorithm>

#include "formats/action_parser.h"
#include "formats/expression_parser.h"
#include "formats/speech/effect_reader.h"
#include "formats/text_parser.h"

namespace palaver {
namespace {

using Kind = SpeechPart::Kind;
using Slot = StoryBuilder::Slot;

constexpr Keywords<PickRule, 4> kPicks{{
    {"first", {}},
    {"specific", {Preference::MostSpecific, Preference::LeastRecent}},
    {"least-recent", {Preference::LeastRecent}},
    {"random", {Preference::NotYetDealt, Preference::None, true}},
}};
// Each round of barks goes from the most specific down.
constexpr PickRule kBarkRule{Preference::NotYetDealt, Preference::MostSpecific, true};

Index memberCount(const JsonField& field) { return field.value.is(JsonType::Object) ? field.value.size() : 0; }

void readText(Index node, const JsonField& field, StoryBuilder& builder) {
  readNodeText(node, field.isString() ? Scanner(field.value) : Scanner("", field.value.place()), builder);
}

void readIf(Index node, const JsonField& field, StoryBuilder& builder) {
  if (field.value.isBoolean()) {
    builder.setCondition(node, builder.addConstant(field.value.asValue(), field.value.place()));
  } else if (field.expect(JsonType::String, R"(a condition such as "$gold >= 5")")) {
    builder.setCondition(node, readCondition(Scanner(field.value), builder));
  }
}

}  // namespace

void ElementReader::readElements(const JsonField& elements) {
  builder_.story.reserveElements(memberCount(elements));
  for (const JsonField& entry : elements.members()) {
    const Index element = builder_.addNodes(1).first;
    nameElement(element, entry);
    readElement(element, entry, {});
  }
}

void ElementReader::readBarks(Index node, const JsonField& lines) {
  if (lines.value.is(JsonType::Object)) return readCandidates(node, kBarkRule, lines, {});
  Index bark = builder_.addGroup(node, kBarkRule, lines.value.is(JsonType::Array) ? lines.value.size() : 1);
  for (const JsonField& item : lines.oneOrMany()) {
    builder_.node(bark).speaker = speaker_;
    if (item.value.is(JsonType::Object)) {
      readElement(bark, item, {});
    } else {
      readText(bark, item, builder_);
    }
    builder_.nameByContent(bark, builder_.story.textOf(bark), item.value.place());
    ++bark;
  }
}

void ElementReader::nameElement(Index element, const JsonField& entry) {
  builder_.note({Kind::Element, entry.value, element});
  if (!builder_.nameElement(element, entry.name(), entry.keyPlace())) {
    diagnostics_.error("duplicate-key", entry.keyPlace(),
                       "The conversation already has an element {q}. Rename or remove one.", {entry.name()});
  }
}

void ElementReader::readElement(Index element, const JsonField& entry, JsonEntry sharedFollowup) {
  builder_.node(element).speaker = speaker_;
  Postponed postponed{nextIndex(builder_.story.effects), sharedFollowup};
  JsonEntry responses;
  JsonEntry candidates;
  JsonEntry onDismiss;
  JsonEntry defaultResponse;
  PickRule rule;
  for (JsonField& field : entry.members()) {
    if (field.is("npc")) {
      postponed.text = field.entry();
    } else if (field.is("character")) {
      responses = field.entry();
    } else if (readSharedKey(element, field, postponed) || readDeliveryKey(element, field)) {
      continue;
    } else if (field.is("default")) {
      defaultResponse = field.entry();
    } else if (field.is("else")) {
      builder_.logic(element).hasOtherwise = true;
      refer(element, Slot::Otherwise, field);
    } else if (field.is("onDismiss")) {
      onDismiss = field.entry();
    } else if (field.is("pick")) {
      rule = field.oneOf(kPicks);
      if (!entry.value.has("from")) diagnostics_.error("missing-key", field.keyPlace(), R"("pick" needs a "from".)");
    } else if (field.is("from")) {
      candidates = field.entry();
    } else if (field.is("leavable")) {
      builder_.node(element).isLeavable = field.boolean();
    } else if (field.is("priority")) {
      builder_.logic(element).priority = field.integer(-1000, 1000);
    } else {
      field.ignore();
    }
  }
  finishNode(element, postponed);
  if (onDismiss) builder_.logic(element).onDismiss = readEffects(fieldOf(onDismiss), builder_);
  if (responses) readResponses(element, fieldOf(responses));
  if (defaultResponse) readDefaultResponse(element, fieldOf(defaultResponse));
  if (candidates) readCandidates(element, rule, fieldOf(candidates), postponed);
}

void ElementReader::readResponses(Index element, const JsonField& responses) {
  const Range added = builder_.addNodes(memberCount(responses));
  builder_.node(element).responses = added;
  Index response = added.first;
  for (const JsonField& entry : responses.members()) {
    builder_.node(response).parent = element;
    builder_.node(response).isLeavable = builder_.node(element).isLeavable;
    readResponse(response++, entry);
  }
}

void ElementReader::readResponse(Index response, const JsonField& entry) {
  builder_.note({Kind::Response, entry.value});
  builder_.node(response).id = builder_.keep(entry.name());
  builder_.node(response).hasId = true;
  builder_.node(response).place = entry.keyPlace();
  Postponed postponed{nextIndex(builder_.story.effects)};
  std::optional<JsonValue> reason;
  for (JsonField& field : entry.members()) {
    if (field.is("text")) {
      postponed.text = field.entry();
    } else if (readSharedKey(response, field, postponed)) {
      continue;
    } else if (field.is("locked")) {
      if (!field.value.is(JsonType::False)) builder_.logic(response).whenLocked = WhenLocked::ShownUnlessSpent;
      if (field.value.isBoolean() || !field.expect(JsonType::String, "the reason, or true")) continue;
      reason = field.value;
    } else {
      field.ignore();
    }
  }
  finishNode(response, postponed);
  if (reason) {
    const StringRef typed = builder_.logic(response).lockedText = builder_.keep(reason->string());
    builder_.logic(response).lockedReason = readPieces(Scanner(*reason), typed, builder_);
  }
  if (builder_.node(response).hasText || !entry.value.is(JsonType::Object)) return;
  diagnostics_.error("missing-text", entry.keyPlace(), R"(This response needs a "text".)");
}

void ElementReader::readCandidates(Index element, PickRule rule, const JsonField& candidates,
                                   const Postponed& postponed) {
  if (postponed.branch) {
    diagnostics_.error("conflicting-keys", candidates.keyPlace(),
                       R"("from" and "branch" both decide what comes next. Move one to a followup.)");
  }
  Index candidate = builder_.addGroup(element, rule, memberCount(candidates));
  for (const JsonField& entry : candidates.members()) {
    nameElement(candidate, entry);
    readElement(candidate++, entry, postponed.followup);
  }
}

bool ElementReader::readAvailabilityKey(Index node, JsonField& field) {
  if (field.is("if")) {
    readIf(node, field, builder_);
  } else if (field.is("once")) {
    if (field.boolean()) builder_.setOnce(node);
  } else {
    return false;
  }
  return true;
}

bool ElementReader::readSharedKey(Index node, JsonField& field, Postponed& postponed) {
  if (field.is("followup")) {
    postponed.followup = field.entry();
  } else if (field.is("branch")) {
    postponed.branch = field.entry();
  } else if (field.is("tags")) {
    std::vector<StringRef>& strings = builder_.story.strings;
    const Index first = nextIndex(strings);
    for (const JsonField& item : field.oneOrMany()) strings.push_back(builder_.keep(item.string()));
    builder_.delivery(node).tags = since(first, strings);
  } else {
    return readAvailabilityKey(node, field) || readEffectKey(field, builder_) || readLink(node, field);
  }
  return true;
}

bool ElementReader::readDeliveryKey(Index element, JsonField& field) {
  const Place place = field.value.place();
  if (field.is("speaker")) {
    const std::string_view id = field.string();
    builder_.node(element).speaker = id.empty() ? kNone : builder_.useCharacter(id, place);
  } else if (field.is("face")) {
    builder_.delivery(element).face = builder_.keep(field.keyOrEmpty());
    builder_.delivery(element).facePlace = place;
  } else if (field.is("voice")) {
    builder_.delivery(element).voice = builder_.keep(field.keyOrEmpty());
    builder_.delivery(element).voicePlace = place;
  } else if (field.is("timeout")) {
    const double seconds = field.value.number();
    if (seconds < 0.001 || seconds > 3600) field.reject("seconds, up to 3600");
    builder_.delivery(element).timeLimit = static_cast<uint32_t>(std::clamp(seconds, 0.0, 3600.0) * 1000);
  } else {
    return false;
  }
  return true;
}

void ElementReader::readDefaultResponse(Index element, const JsonField& field) {
  const std::optional<std::string_view> id = field.key();
  if (!id) return;
  const Range responses = builder_.node(element).responses;
  NameMap ids;
  for (Index response = responses.first; response < responses.end(); ++response)
    addName(ids, builder_.story.idOf(response), response);
  builder_.delivery(element).defaultResponse = findName(ids, *id);
  if (findName(ids, *id) != kNone) return;
  diagnostics_.error("unknown-response", field.value.place(), "This element has no response {q}.{?}",
                     {*id, diagnostics_.suggest(ids, *id)});
}

bool ElementReader::readLink(Index node, JsonField& field) {
  const Place place = field.value.place();
  if (field.is("end")) {
    if (field.boolean()) builder_.link(node, {.kind = LinkKind::End, .place = place});
    return true;
  }
  if (field.is("return")) {
    if (field.boolean()) builder_.link(node, {.kind = LinkKind::Return, .place = place});
    return true;
  }
  const bool isCall = field.is("call");
  if (!isCall && !field.is("jump")) return false;

  Link link{.kind = isCall ? LinkKind::Call : LinkKind::Jump, .place = place};
  std::optional<std::string_view> element;
  SpeechPart written{Kind::Link, field.value};
  const auto readKey = [&](const JsonField& key) {
    written.conversation = key.value.asKey();
    link.key = key.value.is(JsonType::String) ? readTemplate(Scanner(key.value), builder_)
                                              : builder_.addString(key.keyOrEmpty(), place);
  };
  if (!field.value.is(JsonType::Object)) readKey(field);
  for (JsonField& part : field.membersIfAny()) {
    if (part.is("conversation")) {
      readKey(part);
    } else if (part.is("element")) {
      element = part.key();
      written.element = part.value;
    } else {
      part.ignore();
    }
  }
  if (link.key.empty() && !element) {
    diagnostics_.error("missing-key", place, R"(This needs a "conversation", an "element" or both.)");
  } else if (element && !link.key.empty() && !builder_.story.constantString(link.key)) {
    diagnostics_.error("conflicting-keys", place, R"(An "element" needs a fixed "conversation".)");
  }
  builder_.note(written);
  builder_.link(node, link, element);
  return true;
}

void ElementReader::finishNode(Index node, const Postponed& postponed) {
  const Range effects = since(postponed.firstEffect, builder_.story.effects);
  if (!effects.empty()) builder_.logic(node).onEnter = effects;
  if (postponed.text) readText(node, fieldOf(postponed.text), builder_);
  const Index last = postponed.branch ? readBranch(node, fieldOf(postponed.branch)) : node;
  if (postponed.followup) refer(last, Slot::Next, fieldOf(postponed.followup));
}

Index ElementReader::readBranch(Index node, const JsonField& branch) {
  Index arm = builder_.addNodes(1).first;
  builder_.node(node).next = arm;
  for (const JsonField& item : branch.items()) {
    builder_.node(arm).place = item.value.place();
    for (JsonField& field : item.members()) {
      if (field.is("if")) {
        readIf(arm, field, builder_);
      } else if (field.is("followup")) {
        refer(arm, Slot::Next, field);
      } else if (!field.is("call") && readLink(arm, field)) {
        continue;
      } else if (field.is("call") || field.is("set") || field.is("action") || field.is("stage") || field.is("npc")) {
        // An arm has no key, so a save could not find its way back into one.
        diagnostics_.error("conflicting-keys", field.keyPlace(),
                           "A branch only chooses the way. Move {q} to its followup.", {field.name()});
      } else {
        field.ignore();
      }
    }
    const Index following = builder_.addNodes(1).first;
    builder_.logic(arm).hasOtherwise = true;
    builder_.logic(arm).otherwise = following;
    arm = following;
  }
  builder_.node(arm).place = branch.keyPlace();
  return arm;
}

void ElementReader::refer(Index node, Slot slot, const JsonField& field) {
  builder_.note({.kind = Kind::Link, .value = field.value, .element = field.value});
  if (const auto id = field.key()) builder_.refer(node, slot, *id, field.value.place());
}

}  // namespace palaver
