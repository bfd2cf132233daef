#include "formats/speech/npc_reader.h"

#include "formats/speech/element_reader.h"

namespace palaver {
namespace {

constexpr double kSecond = 1000;

double readAmount(const JsonField& field) {
  const double amount = field.number();
  if (amount < 0 || amount > 1e12) field.reject("from 0 to a trillion");
  return amount;
}

// A routine starts in a conversation of its own that nothing else can start. That gives its marks a name in saves.
class RoutineReader {
 public:
  RoutineReader(Routine& routine, const std::string_view& key, Place place, StoryBuilder& builder)
      : builder_(builder), routine_(routine), elements_(builder, kDefaultSpeaker) {
    builder.beginConversation(key, place);
    builder.conversation().routine = nextIndex(builder.story.routines);
    routine_.start = builder.conversation().start = builder.addNodes(1).first;
    builder.nameElement(routine_.start, "start", place);
  }

  bool readKey(JsonField& field) {
    if (field.is("cooldown")) {
      routine_.cooldown = readAmount(field) * kSecond;
    } else if (field.is("priority")) {
      routine_.priority = field.integer(-1000, 1000);
    } else if (field.is("range")) {
      routine_.range = readAmount(field);
    } else {
      return elements_.readAvailabilityKey(routine_.start, field);
    }
    return true;
  }

  void readLines(const JsonField& lines) { elements_.readBarks(routine_.start, lines); }

  // A call, not a jump, so that a routine which is not available passes over it.
  void play(const std::string_view& conversation, Place place) {
    builder_.link(routine_.start,
                  {.kind = LinkKind::Call, .key = builder_.addString(conversation, place), .place = place});
  }

  void finish() {
    builder_.endConversation();
    builder_.story.routines.push_back(routine_);
  }

 private:
  StoryBuilder& builder_;
  Routine& routine_;
  ElementReader elements_;
};

// By default a bark on an event interrupts anything, and anything interrupts an idle one.
Routine defaultBark(const std::string_view& cue) {
  if (isWord(cue, kIdleCue)) return {.cooldown = 20 * kSecond, .priority = 0};
  if (isWord(cue, kApproachCue)) return {.cooldown = 30 * kSecond, .priority = 1};
  return {.priority = 2};
}

void readBark(const JsonField& entry, Index profile, StoryBuilder& builder) {
  const std::string_view cue = entry.name();
  Routine bark = defaultBark(cue);
  bark.name = builder.keep(cue);
  bark.lead = profile;
  RoutineReader reader(bark, fill("{} barks on {}", {builder.story.view(builder.story.npcs[profile].id), cue}),
                       entry.keyPlace(), builder);
  bool hasLines = !entry.value.is(JsonType::Object);
  if (hasLines) reader.readLines(entry);
  for (JsonField& field : entry.membersIfAny()) {
    if (field.is("from")) {
      reader.readLines(field);
      hasLines = true;
    } else if (field.is("conversation")) {
      reader.play(field.keyOrEmpty(), field.value.place());
      hasLines = true;
    } else if (!reader.readKey(field)) {
      field.ignore();
    }
  }
  if (!hasLines)
    builder.diagnostics.error("missing-key", entry.keyPlace(), R"(A bark needs "from" or "conversation".)");
  reader.finish();
}

void readNpc(const JsonField& entry, StoryBuilder& builder) {
  const Index profile = builder.intern(builder.story.npcs, entry.name());
  NpcProfile& npc = builder.story.npcs[profile];
  npc.declared = true;
  for (JsonField& field : entry.members()) {
    if (field.is("conversation")) {
      npc.conversation = builder.keep(field.keyOrEmpty());
      npc.place = field.value.place();
    } else if (field.is("range")) {
      npc.range = readAmount(field);
    } else if (field.is("barks")) {
      for (JsonField& bark : field.members()) readBark(bark, profile, builder);
    } else {
      field.ignore();
    }
  }
}

// A list of NPCs who speak under their own ids, or an object of speakers and the NPCs that play them.
std::vector<Part> readParts(const JsonField& between, StoryBuilder& builder) {
  std::vector<Part> parts;
  const auto add = [&](const std::string_view& speaker, const JsonField& npc) {
    const Index profile = builder.intern(builder.story.npcs, npc.string());
    if (!builder.story.npcs[profile].declared) builder.story.npcs[profile].place = npc.value.place();
    parts.push_back({builder.keep(speaker), profile});
  };
  for (const JsonField& item : between.itemsIfAny()) add(item.value.string(), item);
  for (const JsonField& member : between.membersIfAny()) add(member.name(), member);
  if (parts.size() < 2) between.reject("two or more NPCs");
  return parts;
}

void readTalk(const JsonField& entry, StoryBuilder& builder) {
  Routine talk{.name = builder.keep(entry.name()), .cooldown = 60 * kSecond, .priority = 1};
  RoutineReader reader(talk, join({kTalkPrefix, entry.name()}), entry.keyPlace(), builder);
  reader.play(entry.name(), entry.keyPlace());
  std::vector<Part> parts;
  bool hasBetween = false;
  for (JsonField& field : entry.members()) {
    if (field.is("between")) {
      parts = readParts(field, builder);
      hasBetween = true;
    } else if (!reader.readKey(field)) {
      field.ignore();
    }
  }
  if (!hasBetween) builder.diagnostics.error("missing-key", entry.keyPlace(), R"(A talk needs "between".)");
  for (const Part& part : parts) {
    if (talk.lead == kNone) {
      talk.lead = part.profile;
    } else {
      StoryBuilder::append(talk.partners, builder.story.parts, part);
    }
  }
  reader.finish();
}

void readSettings(const JsonField& settings, StoryBuilder& builder) {
  for (JsonField& field : settings.members()) {
    if (field.is("hearing")) {
      builder.story.settings.ambient.hearing = readAmount(field);
    } else if (field.is("maxBubbles")) {
      builder.story.settings.ambient.maxBubbles = field.integer(0, 1000);
    } else {
      field.ignore();
    }
  }
}

}  // namespace

bool readNpcKey(JsonField& field, StoryBuilder& builder) {
  if (field.is("npcs")) {
    for (JsonField& member : field.members()) readNpc(member, builder);
  } else if (field.is("talks")) {
    for (JsonField& member : field.members()) readTalk(member, builder);
  } else if (field.is("ambient")) {
    readSettings(field, builder);
  } else {
    return false;
  }
  return true;
}

}  // namespace palaver
