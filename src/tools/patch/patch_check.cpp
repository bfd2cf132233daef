#include "tools/patch/patch_check.h"

#include <algorithm>

#include "runtime/saving/saved_position.h"
#include "runtime/saving/saved_starts.h"
#include "runtime/saving/saved_variables.h"
#include "story/matching/ids.h"

namespace palaver {
namespace {

constexpr const char* kIfRemoved = R"( If it was removed, put "" as the new name.)";

// Of the names that are new, the one that is most like a name that is gone, or else the only one.
std::string_view likeliest(const NameMap& added, const std::string_view& gone, Diagnostics& diagnostics) {
  return added.size() == 1 ? std::string_view(added.begin()->first) : diagnostics.suggest(added, gone);
}

void checkConversations(Patch& patch) {
  std::vector<uint8_t> isOld(patch.story.conversations.items.size());
  for (const Conversation& conversation : patch.released.conversations.items) {
    if (const Index home = patch.finder.conversation(patch.released.view(conversation.key)); home != kNone)
      isOld[home] = 1;
  }
  NameMap added;
  for (Index conversation = 0; conversation < isOld.size(); ++conversation) {
    if (isOld[conversation] == 0) addName(added, patch.story.keyOf(conversation));
  }
  for (Index index = 0; index < patch.released.conversations.items.size(); ++index) {
    const std::string_view key = patch.released.keyOf(index);
    if (!patch.isGone(index) || patch.isRemoved(key)) continue;
    // The conversation that a talk between NPCs plays speaks for both.
    const Index played =
        key.starts_with(kTalkPrefix) ? patch.released.conversations.find(key.substr(kTalkPrefix.size())) : kNone;
    if (played != kNone && patch.isGone(played)) continue;
    const std::string_view guess = likeliest(added, key, patch.findings);
    const Index guessed = patch.story.conversations.find(guess);
    const Story& placed = guessed == kNone ? patch.released : patch.story;
    (guessed == kNone ? patch.releasedFindings : patch.findings)
        .error("conversation-gone", placed.conversations[guessed == kNone ? index : guessed].place,
               "{q} is gone, so saves lose their visits, once-marks and places in it. If it was renamed, add {}.{}",
               {key, renameEntry(key, guess), kIfRemoved});
  }
}

// Where a variable is declared, or else first used.
Place placeOfVariable(const Story& story, Index variable) {
  if (story.variables[variable].declared) return story.variables[variable].place;
  Place place = kNone;
  for (const Op& op : story.ops) {
    if (op.code == OpCode::Variable && op.operand == variable) place = std::min(place, op.place);
  }
  for (const Effect& effect : story.effects) {
    if (effect.variable == variable) place = std::min(place, effect.place);
  }
  return place == kNone ? 0 : place;
}

void checkCases(Patch& patch, Index old, Index variable, NameMap& reported) {
  const Story& story = patch.story;
  const Range& cases = patch.released.variables[old].cases;
  const Range& now = story.variables[variable].cases;
  if (cases.empty() || now.empty()) return;
  NameMap added;
  for (const EnumValue& enumCase : now.of(story.cases)) addName(added, story.view(enumCase.name));
  for (const EnumValue& enumCase : cases.of(patch.released.cases)) added.erase(patch.released.view(enumCase.name));
  for (Index index = cases.first; index < cases.end(); ++index) {
    const std::string_view name = patch.released.view(patch.released.cases[index].name);
    if (findCase(story, variable, describeCase(patch.released, old, index)) != kNone || patch.isRemoved(name) ||
        addName(reported, name) != kNone)
      continue;
    patch.findings.error(
        "case-gone", placeOfVariable(story, variable),
        "{} is gone, so a saved ${} that holds it goes back to its default. If it was renamed, add {}.{}",
        {name, story.view(story.variables[variable].name), renameEntry(name, likeliest(added, name, patch.findings)),
         kIfRemoved});
  }
}

void checkVariables(Patch& patch) {
  const Story& story = patch.story;
  NameMap added;
  for (const Variable& variable : story.variables.items) addName(added, join({"$", story.view(variable.name)}));
  for (const Variable& variable : patch.released.variables.items) {
    const Index found = findVariable(story, patch.released.view(variable.name));
    if (found != kNone) added.erase(join({"$", story.view(story.variables[found].name)}));
  }
  NameMap reportedCases;
  for (Index index = 0; index < patch.released.variables.items.size(); ++index) {
    const Variable& old = patch.released.variables[index];
    const std::string name = join({"$", patch.released.view(old.name)});
    if (!old.formula.empty() || old.isInternal || patch.isRemoved(name)) continue;
    const Index variable = findVariable(story, patch.released.view(old.name));
    if (variable == kNone) {
      const std::string_view guess = likeliest(added, name, patch.findings);
      const Index guessed = guess.empty() ? kNone : story.variables.find(guess.substr(1));
      Diagnostics& list = guessed == kNone ? patch.releasedFindings : patch.findings;
      const Place place = guessed == kNone ? placeOfVariable(patch.released, index) : placeOfVariable(story, guessed);
      list.error("variable-gone", place, "{} is gone, so saves lose its value. If it was renamed, add {}.{}",
                 {name, renameEntry(name, guess), kIfRemoved});
      continue;
    }
    const Variable& now = story.variables[variable];
    const bool hasOtherType =
        now.initial.type != Type::None && old.initial.type != Type::None && now.initial.type != old.initial.type;
    if (!now.formula.empty() || (hasOtherType && (old.cases.empty() || now.cases.empty()))) {
      patch.findings.error(
          "type-changed", placeOfVariable(story, variable),
          "{} was {} and is now {}, so saves lose its value. Keep it as it was, and add a new variable.",
          {name, describe(old.initial.type), now.formula.empty() ? describe(now.initial.type) : "a smart variable"});
    } else {
      checkCases(patch, index, variable, reportedCases);
    }
  }
}

// The next start that a node of the story sets, if any.
std::optional<Path> startSetBy(const Story& story, Index node) {
  for (const Range& effects : {story.logicOf(node).onDismiss, story.logicOf(node).onEnter}) {
    for (const Effect& effect : effects.of(story.effects)) {
      if (effect.kind == EffectKind::NextStart) return targetOf(story, effect);
    }
  }
  return std::nullopt;
}

void checkNextStart(Patch& patch, Index setter, Path target, State& played, std::vector<Mark>& spareMarks) {
  const Story& released = patch.released;
  const Index conversation = released.conversations.find(target.ids[0]);
  const Index owner = released.nodes[setter].conversation;
  if (conversation != kNone && !patch.isChanged(conversation)) return;
  if (patch.isGone(owner)) return;
  const Index node = target.size == 1 ? kNone : findMark(released, target);
  played.nextStarts.set(released.keyOf(owner), target);
  const std::string description = node == kNone ? "" : describeStart(patch.before, played, node);
  target.description = description;

  OpenedSave save{State(patch.story, {}, std::move(spareMarks))};
  const Index successor = patch.successorOf(patch.before.itemsOfNode(setter).first);
  if (successor != kNone) save.state.touch(patch.after[successor].node).count = 1;
  restoreStart(released.keyOf(owner), target, patch.finder, save);
  spareMarks = save.state.giveUpMarks();
  const std::string name = node == kNone ? std::string(target.ids[0]) : pathText(released, node);
  if (save.notes.empty() || patch.isRemoved(name) || patch.isRemoved(target.ids[0])) return;

  const std::optional<Path> meant =
      successor == kNone ? std::nullopt : startSetBy(patch.story, patch.after[successor].node);
  const auto& entries = save.state.nextStarts.entries();
  const bool followsLink =
      meant && !entries.empty() && findMark(patch.story, *meant) == findMark(patch.story, entries.front().target);
  const bool isNamed = node == kNone || released.nodes[node].idSource != IdSource::Content;
  const Index meantNode = meant && meant->size > 1 ? findMark(patch.story, *meant) : kNone;
  const std::string guess =
      meantNode != kNone ? pathText(patch.story, meantNode) : std::string(meant ? meant->ids[0] : "");
  const bool losesEffect =
      std::ranges::any_of(save.notes, [](const SaveNote& note) { return note.code == "effect-moved"; });
  patch.report(
      followsLink && !losesEffect ? Severity::Warning : Severity::Error, "start-moved", setter,
      fill("Players who got this far next begin at {}, which {}. {}",
           {node == kNone ? quote(target.ids[0]) : patch.describe(node),
            losesEffect ? "no longer leads to the same effects" : "is gone or has changed too much to be sure of",
            isNamed && !losesEffect ? fill("If it was renamed, add {}.", {renameEntry(name, guess)})
                                    : "Keep more of it as it was, or change it over two patches."}));
}

void checkNextStarts(Patch& patch) {
  const Story& released = patch.released;
  State played(released, {});
  std::vector<Mark> spareMarks;
  for (Index node = 0; node < released.nodes.size(); ++node) {
    // In an act, all that stands above has been played.
    if (!released.logicOf(node).once) played.touch(node).count = 1;
    if (const std::optional<Path> target = startSetBy(released, node))
      checkNextStart(patch, node, *target, played, spareMarks);
  }
}

}  // namespace

void checkPatch(Patch& patch) {
  checkConversations(patch);
  checkVariables(patch);
  checkOnceMarks(patch);
  checkNextStarts(patch);
  checkPositions(patch);
}

}  // namespace palaver
