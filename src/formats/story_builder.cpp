#include "formats/story_builder.h"

#include <algorithm>

#include "formats/next_start_rings.h"

namespace palaver {

void StoryBuilder::setLanguage(const std::string_view& tag) {
  story.languages[kSourceLanguage].tag = keep(tag);
  story.settings.statesLanguage = true;
}

void StoryBuilder::beginConversation(const std::string_view& key, Place place) {
  conversation_ = nextIndex(story.conversations.items);
  isLeavable = true;
  const Index namesake = addName(story.conversations.names, key, conversation_);
  Conversation& begun = story.conversations.items.emplace_back(keep(key));
  begun.nodes.first = nextIndex(story.nodes);
  begun.place = place;
  if (namesake == kNone) return;
  const std::string_view file = story.sources.fileAt(story.conversations[namesake].place);
  diagnostics.error("duplicate-conversation", place, "There is already a conversation {q} in {}. Rename one of them.",
                    {key, file});
}

void StoryBuilder::beginConversation(const SourceFile& file) {
  beginConversation(stemOf(file.name), file.start);
  conversation().keyIsFileName = true;
}

Index& StoryBuilder::slotOf(const Reference& reference) {
  switch (reference.slot) {
    case Slot::Start: return conversation().start;
    case Slot::Otherwise: return logic(reference.node).otherwise;
    case Slot::Link: return story.links[logic(reference.node).link].target;
    case Slot::Next: break;
  }
  return node(reference.node).next;
}

Index StoryBuilder::findConversation(const std::string_view& key, Place place, Severity severity) {
  const Index found = story.conversations.find(key);
  if (found != kNone) return found;
  diagnostics.add(severity, "unknown-conversation", place, "There is no conversation {q}.{?}",
                  {key, diagnostics.suggest(story.conversations.names, key)});
  return kNone;
}

std::string_view StoryBuilder::suggestElement(Index conversation, const std::string_view& id) {
  const auto offer = [&](NearestName& nearest) {
    for (const Node& node : story.conversations[conversation].nodes.of(story.nodes)) {
      if (node.idIsOwn) nearest.consider(story.view(node.id));
    }
  };
  return diagnostics.suggest(offer, id);
}

Index StoryBuilder::findElement(Index conversation, const std::string_view& id, Place place, bool isStart) {
  const Index found = story.findElement(conversation, id);
  if (found != kNone) return found;
  diagnostics.error(
      isStart ? "missing-start" : "unknown-followup", place, "The conversation {q} has no element {q}{}{?}",
      {story.keyOf(conversation), id, isStart ? " to start at." : " to go on to.", suggestElement(conversation, id)});
  return kNone;
}

void StoryBuilder::endConversation() {
  Conversation& ended = conversation();
  ended.nodes = since(ended.nodes.first, story.nodes);
  for (const Reference& reference : references_) {
    slotOf(reference) =
        findElement(conversation_, referenceIds_[reference.id], reference.place, reference.slot == Slot::Start);
  }
  references_.clear();
  referenceIds_.bytes.clear();
  repeats_.clear();
}

void StoryBuilder::reserveNodes(size_t count) {
  const size_t needed = story.nodes.size() + count;
  // Growing by at least half keeps a story of many small files linear.
  if (needed > story.nodes.capacity()) story.nodes.reserve(std::max(needed, story.nodes.capacity() * 3 / 2));
}

void StoryBuilder::setLeavable(const std::string_view& typed, Place place) {
  isLeavable = !isWord(trimAnySpace(typed), "false");
  if (isLeavable && !isWord(trimAnySpace(typed), "true"))
    diagnostics.error("wrong-type", place, "{q} is neither true nor false.", {trimAnySpace(typed)});
}

Range StoryBuilder::addNodes(Index count) {
  const Range added{nextIndex(story.nodes), count};
  for (Index i = 0; i < count; ++i) story.nodes.push_back({.conversation = conversation_, .isLeavable = isLeavable});
  return added;
}

Logic& StoryBuilder::logic(Index index) {
  Index& own = node(index).logic;
  if (own == 0) {
    own = nextIndex(story.logic);
    story.logic.emplace_back();
  }
  return story.logic[own];
}

Delivery& StoryBuilder::delivery(Index index) {
  Index& own = logic(index).delivery;
  if (own == 0) {
    own = nextIndex(story.deliveries);
    story.deliveries.push_back({index});
  }
  return story.deliveries[own];
}

void StoryBuilder::nameByContent(Index index, const std::string_view& content, Place place) {
  node(index).idSource = IdSource::Content;
  if (!node(index).hasText) logic(index).content = keep(content);
  const std::string hash = stableHash(content);
  if (nameElement(index, hash, place)) return;
  const Index first = story.findElement(conversation_, hash) - conversation().nodes.first;
  if (repeats_.size() <= first) repeats_.resize(first + 1);
  while (!nameElement(index, fill("{}-{}", {hash, formatNumber(1 + ++repeats_[first])}), place)) continue;
}

Index StoryBuilder::addResponses(Index element, Index count) {
  const Range added = addNodes(count);
  node(element).responses = added;
  for (Index response = added.first; response < added.end(); ++response) node(response).parent = element;
  return added.first;
}

Index StoryBuilder::addGroup(Index index, std::optional<PickRule> rule, Index count) {
  const Range candidates = addNodes(count);
  logic(index).group = nextIndex(story.groups);
  story.groups.push_back({rule.value_or(PickRule{}), !rule, candidates});
  return candidates.first;
}

void StoryBuilder::nameResponse(Index response, Place place) {
  nameByContent(response, contentOfAnswer(story.idOf(node(response).parent), story.textOf(response)), place);
}

bool StoryBuilder::nameByTag(Index index, const std::string_view& tag, Place place) {
  node(index).idSource = IdSource::Tag;
  return nameElement(index, tag, place);
}

void StoryBuilder::addRename(const std::string_view& former, const std::string_view& current, Place place) {
  Rename& rename = named(story.renames, former);
  if (former.empty() || rename.place != 0)
    diagnostics.error("invalid-rename", place, "State each old name once, with the name that took its place.");
  rename.current = keep(current);
  rename.place = place;
}

bool StoryBuilder::nameElement(Index index, const std::string_view& id, Place place) {
  Node& named = node(index);
  named.id = keep(id);
  named.hasId = named.idIsOwn = true;
  named.place = place;
  return story.addElement(index);
}

void StoryBuilder::link(Index index, Link link, const std::optional<std::string_view>& element) {
  if (logic(index).link != kNone) {
    return diagnostics.error("conflicting-keys", link.place, "Only one of a jump, a call and an end can follow.");
  }
  logic(index).link = nextIndex(story.links);
  if (const auto key = story.constantString(link.key)) {
    farLinks_.push_back({nextIndex(story.links), *key, element ? std::optional<std::string>(*element) : std::nullopt,
                         dialect == Dialect::Yarn});
  } else if (!link.key.empty()) {
    checked(link.key, Type::String);
  } else if (element) {
    link.local = true;
    refer(index, Slot::Link, *element, link.place);
  }
  story.links.push_back(link);
}

void StoryBuilder::setCondition(Index index, const Expression& condition) {
  Logic& own = logic(index);
  own.condition = condition;
  own.specificity += 1 + static_cast<uint32_t>(std::ranges::count_if(condition.of(story.ops), [](const Op& op) {
                       return op.code >= OpCode::And && op.code <= OpCode::Xor;
                     }));
}

void StoryBuilder::setOnce(Index index) {
  logic(index).once = true;
  ++logic(index).specificity;
}

Expression StoryBuilder::addOp(const Op& op) {
  story.ops.push_back(op);
  return {nextIndex(story.ops) - 1, 1};
}

Expression StoryBuilder::addString(const std::string_view& text, Place place) {
  story.strings.push_back(keep(text));
  return addOp({.code = OpCode::String, .operand = nextIndex(story.strings) - 1, .place = place});
}

Expression StoryBuilder::addConstant(const Value& value, Place place) {
  if (value.type == Type::String) return addString(value.text, place);
  return addOp(
      {.code = value.type == Type::Number ? OpCode::Number : OpCode::Boolean, .place = place, .number = value.number});
}

Expression StoryBuilder::checked(const Expression& expression, Type type) {
  types.demands.push_back({expression, type, dialect});
  return expression;
}

void StoryBuilder::addEffect(const Effect& effect) {
  if (effect.kind == EffectKind::Action && effect.parts.empty()) {
    return diagnostics.error("missing-name", effect.place, "An action needs a name.");
  }
  if (effect.variable != kNone)
    types.demands.push_back({effect.value, Type::None, dialect, effect.variable, effect.place});
  story.effects.push_back(effect);
}

void StoryBuilder::addStageEffect(Index first, Place place) {
  const Range directions = since(first, story.directions);
  if (!directions.empty()) addEffect({.kind = EffectKind::Stage, .parts = directions, .place = place});
}

void StoryBuilder::addNextStart(const std::string_view& key, const std::optional<std::string_view>& element,
                                Place place) {
  const Index first = nextIndex(story.strings);
  story.strings.push_back(keep(key));
  if (element) story.strings.push_back(keep(*element));
  addEffect({.kind = EffectKind::NextStart, .parts = since(first, story.strings), .place = place});
}

void StoryBuilder::addDefaultSpeaker(Index character, Place place) {
  for (const DirectionKind kind : {DirectionKind::DefaultSpeaker, DirectionKind::EndPassingFaces}) {
    story.directions.push_back({.kind = kind, .character = character, .place = place});
  }
}

void StoryBuilder::addAlias(const std::string_view& name, const std::string_view& conversation,
                            const std::string_view& element) {
  if (story.aliases.find(name) != kNone) return;
  Alias& alias = named(story.aliases, name);
  alias.conversation = keep(conversation);
  alias.element = keep(element);
}

Index StoryBuilder::namelessCharacter() {
  const Index character = intern(story.characters, "");
  story.characters[character].entersToSpeak = false;
  return character;
}

Index StoryBuilder::useCharacter(const std::string_view& id, Place place) {
  const Index character = intern(story.characters, id);
  if (!story.characters[character].declared) characterUses_.push_back({character, place, dialect});
  return character;
}

void StoryBuilder::declareVariable(const std::string_view& name, const Value& initial, Place place) {
  Variable& variable = named(story.variables, name);
  if (!variable.declared) {
    variable.initial = {initial.type, initial.number, keep(initial.text)};
    variable.declared = true;
    variable.place = place;
  } else if (story.valueOf(variable.initial) != initial) {
    diagnostics.error("duplicate-variable", place, "${} already has another default in {}.",
                      {name, story.sources.fileAt(variable.place)});
  }
}

void StoryBuilder::declareFormula(const Effect& declaration, const std::string_view& typeName) {
  Variable& variable = story.variables[declaration.variable];
  if (variable.declared) {
    return diagnostics.error("duplicate-variable", declaration.place, "${} is already declared in {}.",
                             {story.view(variable.name), story.sources.fileAt(variable.place)});
  }
  variable.declared = true;
  variable.place = declaration.place;
  variable.formula = declaration.value;
  if (!typeName.empty()) types.annotations.push_back({declaration.variable, typeName, declaration.place});
}

// A talk may name an NPC that has no entry of its own, so only a near miss is worth a word.
void StoryBuilder::checkNpcs() {
  NameMap listed;
  for (const NpcProfile& npc : story.npcs.items) {
    if (!npc.conversation.empty()) findConversation(story.view(npc.conversation), npc.place);
    if (npc.declared) addName(listed, story.view(npc.id));
  }
  for (const NpcProfile& npc : story.npcs.items) {
    const std::string_view suggestion = npc.declared ? "" : diagnostics.suggest(listed, story.view(npc.id));
    if (!suggestion.empty())
      diagnostics.warn("unknown-npc", npc.place, R"({q} is not among the story's "npcs".{?})",
                       {story.view(npc.id), suggestion});
  }
}

// A story that does not list its actions may fire any, and those are added to its table.
void StoryBuilder::listActions() {
  for (const Effect& effect : story.effects) {
    const std::string_view name = nameOf(effect, story);
    if (name.empty() || story.actions.find(name) != kNone) continue;
    if (!story.settings.listsActions || isWord(name, kWaitAction)) {
      named(story.actions, name).changesGame = !isWord(name, kWaitAction);
    } else {
      diagnostics.error("unknown-action", effect.place, R"({q} is not among the story's "actions".{?})",
                        {name, diagnostics.suggest(story.actions.names, name)});
    }
  }
}

// The next act of a story may be loaded later, so one that is missing is not yet an error.
void StoryBuilder::checkNextStarts() {
  for (const Effect& effect : story.effects) {
    if (effect.kind != EffectKind::NextStart) continue;
    const auto ids = effect.parts.of(story.strings);
    const std::string_view key = story.view(ids.front());
    const Index target = story.conversations.find(key);
    if (target == kNone) {
      diagnostics.warn("unknown-conversation", effect.place, "{q} is not loaded.{?}",
                       {key, diagnostics.suggest(story.conversations.names, key)});
    } else if (ids.size() > 1) {
      findElement(target, story.view(ids.back()), effect.place);
    }
  }
}

// A story may ask about a chapter that is not loaded, so only a near miss is worth a word.
void StoryBuilder::checkVisits() {
  for (Index index = 0; index < story.ops.size(); ++index) {
    const Op& op = story.ops[index];
    if (op.code != OpCode::Builtin || op.operand > static_cast<Index>(Builtin::VisitedCount) || op.count == 0) continue;
    const auto key = story.constantString({index - op.count, 1});
    const auto last = story.constantString({index - 1, 1});
    if (!key || !last) continue;
    const Index known = story.conversations.find(*key);
    if (known != kNone && (op.count == 1 || story.findElement(known, *last) != kNone)) continue;
    // Yarn calls one node of a group `Title.Subtitle`, which may be in another chapter.
    if (const size_t dot = key->rfind('.'); op.count == 1 && dot != std::string_view::npos)
      addAlias(*key, key->substr(0, dot), key->substr(dot + 1));
    const std::string_view name = known == kNone ? *key : *last;
    const std::string_view suggestion =
        known == kNone ? diagnostics.suggest(story.conversations.names, name) : suggestElement(known, name);
    if (!suggestion.empty())
      diagnostics.warn("unknown-visit", op.place, "Nothing loaded is called {q}.{?}", {name, suggestion});
  }
}

void StoryBuilder::finish() {
  checkNpcs();
  for (const FarLink& far : farLinks_) {
    Link& link = story.links[far.link];
    if (far.element) {
      const Index found = findConversation(far.key, link.place);
      if (found != kNone) link.target = findElement(found, *far.element, link.place);
    } else if (link.target = story.findTarget(far.key); link.target == kNone) {
      findConversation(far.key, link.place, far.isFromYarn ? Severity::Warning : Severity::Error);
    }
    // One that keeps its key fails if play comes to it.
    if (link.target != kNone) link.key = {};
  }
  listActions();
  checkNextStarts();
  markRingsOfNextStarts(story);
  checkVisits();
  checkCast(*this, characterUses_);
  checkTypes(story, types, diagnostics);
}

}  // namespace palaver
