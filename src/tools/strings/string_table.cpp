#include "tools/strings/string_table.h"

#include <algorithm>
#include <numeric>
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

std::string_view sourceFileOf(const Story& story, const SourceText& text) {
  return text.node == kNone ? "" : story.sources.fileAt(story.nodes[text.node].place);
}

// Folders are left off, so that the file is the same from wherever it is updated. So is the line's number, which would
// change every later entry when a line is added, and so keep two writers' branches from merging.
std::string referenceOf(const Story& story, const SourceText& text) {
  const std::string_view file = sourceFileOf(story, text);
  return std::string(file.substr(file.find_last_of("/\\") + 1));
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

class TableUpdate {
 public:
  TableUpdate(const Story& story, const std::vector<OldEntry>& old, const std::vector<std::string>& files)
      : story_(story),
        old_(old),
        files_(files),
        texts_(listSourceTexts(story, keys_)),
        speakers_(speakersOf(story)),
        isTaken_(old.size()),
        matches_(texts_.items.size()),
        ownerOfConversation_(story.conversations.items.size(), kNone) {}

  std::vector<NewEntry> run(bool isPartial) {
    const std::vector<Index> held = isPartial ? holdBack() : std::vector<Index>();
    for (Index file = 0; file < std::max<size_t>(files_.size(), 1); ++file) match(file);
    // In the order of the alphabet, two writers' new names are the less likely to stand side by side.
    std::vector<Index> order(texts_.items.size());
    std::iota(order.begin(), order.end(), 0);
    const auto lines = std::ranges::find_if(order, [&](Index text) { return texts_[text].node != kNone; });
    std::ranges::sort(order.begin(), lines, {}, [&](Index text) { return texts_[text].key; });
    for (const Index text : order) place(text);
    addHeld(held);
    addObsolete();
    return std::move(entries_);
  }

 private:
  // Any entry with no line may be for one that was left out, so it takes no part.
  std::vector<Index> holdBack() {
    std::vector<Index> held;
    TextFinder finder(story_, texts_);
    for (Index index = 0; index < old_.size(); ++index) {
      const OldEntry& entry = old_[index];
      if (entry.obsolete || finder.find(entry.context) != kNone) continue;

      held.push_back(index);
      isTaken_[index] = 1;
    }
    return held;
  }

  // Whether the entry was made for a line of the text's own conversation.
  [[nodiscard]] bool isAtHome(const EntryMatch& match, const SourceText& text) const {
    return upTo(old_[match.from].context, "/") == upTo(text.key, "/");
  }

  void match(Index file) {
    std::vector<OldEntry> own;
    std::vector<Index> origins;
    for (Index index = 0; index < old_.size(); ++index) {
      if (old_[index].file != file || isTaken_[index] != 0) continue;
      own.push_back(old_[index]);
      origins.push_back(index);
    }
    const std::vector<EntryMatch> matches = matchOldEntries(story_, texts_, own);
    for (Index text = 0; text < matches.size(); ++text) {
      if (matches[text].from == kNone) continue;
      const EntryMatch& match = matches_[text].emplace_back(origins[matches[text].from], matches[text].certainty);
      if (texts_[text].node == kNone || !isAtHome(match, texts_[text])) continue;
      Index& owner = ownerOfConversation_[story_.nodes[texts_[text].node].conversation];
      owner = std::min(owner, file);
      addName(ownerOfSource_, sourceFileOf(story_, texts_[text]), file);
    }
  }

  // For a text that no file has in its place.
  Index fileFor(const SourceText& text, Index from) {
    if (text.node == kNone) return from == kNone ? 0 : old_[from].file;
    const std::string_view source = sourceFileOf(story_, text);
    Index& owner = ownerOfConversation_[story_.nodes[text.node].conversation];
    if (owner == kNone) owner = findName(ownerOfSource_, source);
    // `act2.de.po` is for `act2.yarn`, or for what is in the folder `act2`.
    for (Index file = 0; owner == kNone && file < files_.size(); ++file) {
      const std::string_view stem = upTo(stemOf(files_[file]), ".");
      if (stem == upTo(stemOf(source), ".") || join({"/", source}).find(join({"/", stem, "/"})) != std::string::npos)
        owner = file;
    }
    if (owner == kNone && from != kNone) owner = old_[from].file;
    for (Index file = 0; owner == kNone && file < files_.size(); ++file) {
      if (std::ranges::find(old_, file, &OldEntry::file) == old_.end()) owner = file;
    }
    if (owner == kNone) owner = 0;
    addName(ownerOfSource_, source, owner);
    return owner;
  }

  void place(Index index) {
    const SourceText& text = texts_[index];
    const size_t before = entries_.size();
    for (const EntryMatch& match : matches_[index]) {
      if (isAtHome(match, text)) add(text, match, old_[match.from].file);
    }
    if (entries_.size() > before) return;
    const auto best = std::ranges::min_element(matches_[index], {}, &EntryMatch::certainty);
    const EntryMatch match = best == matches_[index].end() ? EntryMatch{} : *best;
    add(text, match, fileFor(text, match.certainty == EntryMatch::Certainty::Doubtful ? kNone : match.from));
  }

  void add(const SourceText& text, const EntryMatch& match, Index file) {
    const auto [from, certainty] = match;
    NewEntry& entry = entries_.emplace_back(std::string(text.key), std::string(text.text),
                                            notesOn(story_, text, speakers_), referenceOf(story_, text), from);
    entry.file = file;
    if (from == kNone) return;
    isTaken_[from] = 1;
    const bool isDoubtful =
        certainty != EntryMatch::Certainty::Sure || trimAnySpace(old_[from].source) != trimAnySpace(text.text);
    entry.fuzzy = old_[from].translated && (old_[from].fuzzy || isDoubtful);
  }

  // Each goes back after the entry that it followed.
  void addHeld(const std::vector<Index>& held) {
    if (held.empty()) return;
    std::vector<NewEntry> entries;
    std::vector<uint8_t> isWaiting(old_.size() + 1);
    for (const Index index : held) isWaiting[index] = 1;
    const auto addFrom = [&](Index index) {
      for (; std::exchange(isWaiting[index], 0) != 0; ++index) {
        const OldEntry& entry = old_[index];
        entries.push_back({entry.context, entry.source, "", "", index, entry.fuzzy, false, entry.file, true});
      }
    };
    addFrom(0);
    for (NewEntry& entry : entries_) {
      const Index from = entries.emplace_back(std::move(entry)).from;
      if (from != kNone) addFrom(from + 1);
    }
    for (const Index index : held) addFrom(index);
    entries_ = std::move(entries);
  }

  // In the order of their keys, for the same reason as names.
  void addObsolete() {
    const size_t first = entries_.size();
    NameMap written;
    const auto isNew = [&](Index file, std::string_view context, std::string_view source) {
      return addName(written, join({formatNumber(file), "\n", context, "\n", source})) == kNone;
    };
    for (const NewEntry& entry : entries_) isNew(entry.file, entry.context, entry.source);
    for (Index index = 0; index < old_.size(); ++index) {
      const OldEntry& entry = old_[index];
      if (isTaken_[index] != 0 || !entry.holdsWork()) continue;
      // Another line with the same words may have taken over its id, and a file cannot hold an entry twice.
      std::string context = entry.context;
      while (!isNew(entry.file, context, entry.source)) context += '\'';
      entries_.push_back({context, entry.source, "", "", index, entry.fuzzy, true, entry.file});
    }
    std::ranges::stable_sort(std::span(entries_).subspan(first), {}, &NewEntry::context);
  }

  const Story& story_;
  const std::vector<OldEntry>& old_;
  const std::vector<std::string>& files_;
  TextStore keys_;
  Named<SourceText> texts_;
  std::vector<Index> speakers_;
  std::vector<uint8_t> isTaken_;
  // By text: what each file has for it.
  std::vector<std::vector<EntryMatch>> matches_;
  std::vector<Index> ownerOfConversation_;
  NameMap ownerOfSource_;
  std::vector<NewEntry> entries_;
};

}  // namespace

std::vector<NewEntry> updateStrings(const Story& story, const std::vector<OldEntry>& old,
                                    const std::vector<std::string>& files, bool isPartial) {
  return TableUpdate(story, old, files).run(isPartial);
}

}  // namespace palaver
