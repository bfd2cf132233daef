#include "tools/strings/string_table.h"

#include <algorithm>
#include <unordered_map>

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

// Pairs the texts that have nothing to take over with the entries that are left over, where `signature` is the same.
template <typename Signature>
void pairLeftOvers(const Named<SourceText>& texts, const std::vector<OldEntry>& old, std::vector<EntryMatch>& matches,
                   Signature signature, EntryMatch::Certainty certainty) {
  std::vector<uint8_t> isTaken(old.size());
  for (const EntryMatch& match : matches) {
    if (match.from != kNone) isTaken[match.from] = 1;
  }
  std::unordered_map<std::string, std::vector<Index>> free;
  for (Index index = nextIndex(old); index-- > 0;) {
    if (isTaken[index] == 0 && old[index].holdsWork())
      free[signature(old[index].context, old[index].source)].push_back(index);
  }
  for (Index index = 0; index < matches.size() && !free.empty(); ++index) {
    const Index from = matches[index].from;
    if (from != kNone && old[from].holdsWork()) continue;
    const auto found = free.find(signature(texts[index].key, texts[index].text));
    if (found == free.end() || found->second.empty()) continue;
    // A blank entry shows that the line was already there beside the one that has gone.
    if (from != kNone && old[from].source == texts[index].text) continue;
    matches[index] = {found->second.back(), certainty};
    found->second.pop_back();
  }
}

std::vector<EntryMatch> matchOldEntries(const Story& story, const Named<SourceText>& texts,
                                        const std::vector<OldEntry>& old) {
  std::vector<PoEntry> live;
  std::vector<Index> origins;
  for (Index index = 0; index < old.size(); ++index) {
    if (old[index].obsolete) continue;
    live.push_back({old[index].context, old[index].source});
    origins.push_back(index);
  }
  std::vector<EntryMatch> matches = matchEntries(story, texts, live);
  for (EntryMatch& match : matches) {
    if (match.from != kNone) match.from = origins[match.from];
  }
  using Text = std::string_view;
  // A line that has come back, and then one that has the words of any other.

  pairLeftOvers(
      texts, old, matches,
      [](Text key, Text source) {
        // A key that the writer chose holds through a rename of its conversation.
        const Text id = key.substr(upTo(key, "/").size());
        return join({id.starts_with("/" + stableHash(source)) ? key : id, "\n", source});
      },
      EntryMatch::Certainty::Sure);
  pairLeftOvers(
      texts, old, matches, [](Text /*key*/, Text source) { return std::string(source); },
      EntryMatch::Certainty::Doubtful);
  return matches;
}

}  // namespace

std::vector<NewEntry> updateStrings(const Story& story, const std::vector<OldEntry>& old) {
  TextStore keys;
  const Named<SourceText> texts = listSourceTexts(story, keys);
  const std::vector<Index> speakers = speakersOf(story);
  const std::vector<EntryMatch> matches = matchOldEntries(story, texts, old);
  std::vector<uint8_t> isTaken(old.size());
  std::vector<NewEntry> entries;
  for (Index index = 0; index < matches.size(); ++index) {
    const auto [from, certainty] = matches[index];
    const SourceText& text = texts[index];
    entries.push_back({std::string(text.key), std::string(text.text), notesOn(story, text, speakers),
                       referenceOf(story, text), from});
    if (from == kNone) continue;
    isTaken[from] = 1;
    const bool isDoubtful = certainty != EntryMatch::Certainty::Sure || old[from].source != text.text;
    entries.back().fuzzy = old[from].translated && (old[from].fuzzy || isDoubtful);
  }

  NameMap written;
  for (const NewEntry& entry : entries) addName(written, join({entry.context, "\n", entry.source}));
  for (Index index = 0; index < old.size(); ++index) {
    const OldEntry& entry = old[index];
    if (isTaken[index] != 0 || !entry.holdsWork()) continue;
    // Another line with the same words may have taken over its id, and a file cannot hold an entry twice.
    std::string context = entry.context;
    while (addName(written, join({context, "\n", entry.source})) != kNone) context += '\'';
    entries.push_back({context, entry.source, "", "", index, entry.fuzzy, true});
  }
  return entries;
}

}  // namespace palaver
