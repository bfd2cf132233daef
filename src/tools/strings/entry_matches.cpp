#include "tools/strings/entry_matches.h"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "base/spelling.h"

namespace palaver {
namespace {

std::string_view conversationIn(std::string_view key) { return key.substr(0, key.find_first_of("/:")); }
std::string_view idIn(std::string_view key) { return key.substr(conversationIn(key).size()); }

// The share of the longer text that has to be edited to give the other. Past a third, they are different lines.
std::optional<double> difference(std::string_view a, std::string_view b) {
  constexpr size_t kMostEdits = 24;
  const size_t longer = std::max(a.size(), b.size());
  const size_t most = std::min(longer / 3, kMostEdits);
  const size_t edits = editDistance(a, b, most);
  return edits <= most ? std::optional(static_cast<double>(edits) / static_cast<double>(longer)) : std::nullopt;
}

class Matcher {
 public:
  Matcher(const std::vector<SourceText>& texts, const std::vector<OldEntry>& old)
      : matches(texts.size()), texts_(texts), old_(old), isTaken_(old.size()) {}

  // Pairs, in their order, the texts and entries still free for which `signature(key, source)` is the same.
  template <typename Signature>
  void pairBy(Signature signature, bool isDoubtful) {
    std::unordered_map<std::string, std::vector<Index>> free;
    // The last one in is the first one out, and a live entry goes before an obsolete one.
    for (const bool obsolete : {true, false}) {
      for (Index index = nextIndex(old_); index-- > 0;) {
        const OldEntry& entry = old_[index];
        if (isTaken_[index] == 0 && entry.obsolete == obsolete)
          free[signature(entry.context, entry.source)].push_back(index);
      }
    }
    for (Index index = 0; index < texts_.size(); ++index) {
      if (matches[index].from != kNone) continue;
      const auto found = free.find(signature(texts_[index].key, texts_[index].text));
      if (found == free.end() || found->second.empty()) continue;
      pair(index, found->second.back(), isDoubtful);
      found->second.pop_back();
    }
  }

  // An entry with nothing in it would only stand in the way of one that has something to hand on.
  void dropBlanks() {
    for (Index index = 0; index < old_.size(); ++index) isTaken_[index] |= old_[index].holdsWork() ? 0 : 1;
  }

  // An id that is made from the text changes with it, so such a line is known again only by its wording.
  void pairByLikeness() {
    struct Unpaired {
      std::vector<Index> texts;
      std::vector<Index> entries;
    };
    std::unordered_map<std::string_view, Unpaired> byConversation;
    for (Index index = 0; index < texts_.size(); ++index) {
      if (matches[index].from == kNone) byConversation[conversationIn(texts_[index].key)].texts.push_back(index);
    }
    for (Index index = 0; index < old_.size(); ++index) {
      if (isTaken_[index] == 0) byConversation[conversationIn(old_[index].context)].entries.push_back(index);
    }
    for (const auto& [conversation, unpaired] : byConversation) pairNearest(unpaired.texts, unpaired.entries);
  }

  std::vector<EntryMatch> matches;

 private:
  void pair(Index text, Index entry, bool isDoubtful) {
    matches[text] = {entry, isDoubtful};
    isTaken_[entry] = 1;
  }

  void pairNearest(const std::vector<Index>& texts, const std::vector<Index>& entries) {
    // Looking only this far to either side of a text's own place keeps a rewrite of every line quick.
    constexpr size_t kReach = 50;
    std::vector<std::tuple<double, Index, Index>> candidates;
    for (size_t rank = 0; rank < texts.size(); ++rank) {
      const auto middle = static_cast<size_t>(uint64_t{rank} * entries.size() / texts.size());
      for (size_t at = middle - std::min(middle, kReach); at < std::min(middle + kReach, entries.size()); ++at) {
        if (const auto share = difference(texts_[texts[rank]].text, old_[entries[at]].source))
          candidates.emplace_back(*share, texts[rank], entries[at]);
      }
    }
    std::ranges::sort(candidates);
    for (const auto& [share, text, entry] : candidates) {
      if (matches[text].from == kNone && isTaken_[entry] == 0) pair(text, entry, true);
    }
  }

  const std::vector<SourceText>& texts_;
  const std::vector<OldEntry>& old_;
  std::vector<uint8_t> isTaken_;
};

}  // namespace

std::vector<EntryMatch> matchEntries(const std::vector<SourceText>& texts, const std::vector<OldEntry>& old) {
  using Text = std::string_view;
  Matcher matcher(texts, old);
  matcher.pairBy([](Text key, Text source) { return fill("{}\n{}", {key, source}); }, false);
  matcher.dropBlanks();
  // The same words under a new id, as when an entry is put into an act, whose ids are positions.
  matcher.pairBy([](Text key, Text source) { return fill("{}\n{}", {conversationIn(key), source}); }, false);
  matcher.pairBy([](Text key, Text /*source*/) { return std::string(key); }, true);
  // A conversation has been renamed.
  matcher.pairBy([](Text key, Text source) { return fill("{}\n{}", {idIn(key), source}); }, false);
  matcher.pairByLikeness();
  matcher.pairBy([](Text /*key*/, Text source) { return std::string(source); }, true);
  return std::move(matcher.matches);
}

}  // namespace palaver
