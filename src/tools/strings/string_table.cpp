#include "tools/strings/string_table.h"

#include <algorithm>

#include "tools/strings/entry_matches.h"

namespace palaver {
namespace {

// In a script, a line that names no speaker is said by whoever was last made the default speaker. Branches are not
// followed.
std::vector<Index> speakersOf(const Story& story) {
  std::vector<Index> speakers;
  Index defaultSpeaker = kNone;
  for (Index index = 0; index < story.nodes.size(); ++index) {
    const Node& node = story.nodes[index];
    if (index == story.conversations[node.conversation].nodes.first) defaultSpeaker = kNone;
    for (const Effect& effect : story.logicOf(index).onEnter.of(story.effects)) {
      if (effect.kind != EffectKind::Stage) continue;
      for (const Direction& direction : effect.parts.of(story.directions)) {
        if (direction.kind == DirectionKind::DefaultSpeaker) defaultSpeaker = direction.character;
      }
    }
    speakers.push_back(node.speaker == kDefaultSpeaker ? defaultSpeaker : node.speaker);
  }
  return speakers;
}

std::string notesOn(const Story& story, const SourceText& text, const std::vector<Index>& speakers) {
  if (text.node == kNone) return "A character's name";
  const Node& node = story.nodes[text.node];
  if (text.slot != text.node) return fill("Why the player cannot say {q}", {story.view(node.text)});
  if (node.parent != kNone) {
    const std::string_view question = story.textOf(node.parent);
    return question.empty() ? "Speaker: the player" : fill("Speaker: the player, in answer to {q}", {question});
  }
  const Index speaker = speakers[text.node];
  if (speaker != kNone && !story.characters[speaker].id.empty())
    return fill("Speaker: {}", {story.view(story.characters[speaker].shownName())});
  return story.conversations[node.conversation].isRoutine() ? "Speaker: the NPC, in a bubble" : "Speaker: the narrator";
}

// Folders are left off, so that the file is the same from wherever it is updated.
std::string referenceOf(const Story& story, const SourceText& text) {
  if (text.node == kNone) return {};
  const Position at = story.sources.find(story.nodes[text.node].place);
  return fill("{}:{}", {at.file.substr(at.file.find_last_of("/\\") + 1), formatNumber(at.line)});
}

}  // namespace

std::vector<NewEntry> updateStrings(const Story& story, const std::vector<OldEntry>& old) {
  TextStore keys;
  const std::vector<SourceText> texts = listSourceTexts(story, keys).items;
  const std::vector<Index> speakers = speakersOf(story);
  const std::vector<EntryMatch> matches = matchEntries(texts, old);
  std::vector<uint8_t> isTaken(old.size());
  std::vector<NewEntry> entries;
  for (Index index = 0; index < texts.size(); ++index) {
    const auto [from, isDoubtful] = matches[index];
    const SourceText& text = texts[index];
    entries.push_back({std::string(text.key), std::string(text.text), notesOn(story, text, speakers),
                       referenceOf(story, text), from});
    if (from == kNone) continue;
    isTaken[from] = 1;
    entries.back().fuzzy = old[from].translated && (old[from].fuzzy || isDoubtful);
  }

  for (Index index = 0; index < old.size(); ++index) {
    const OldEntry& entry = old[index];
    if (isTaken[index] == 0 && entry.holdsWork())
      entries.push_back({entry.context, entry.source, "", "", index, entry.fuzzy, true});
  }
  return entries;
}

}  // namespace palaver
