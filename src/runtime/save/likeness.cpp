#include "runtime/save/likeness.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kLinesHashed = 12;
constexpr size_t kHashDigits = 8;

}  // namespace

std::string likenessOf(const Story& story, const Conversation& conversation) {
  std::string likeness;
  for (const Node& node : conversation.nodes.of(story.nodes)) {
    if (likeness.size() == kLinesHashed * kHashDigits) break;
    if (node.hasText() && node.parent == kNone) likeness += stableHash(node.text);
  }
  return likeness;
}

LikenessIndex::LikenessIndex(const Story& story) {
  for (Index index = 0; index < story.conversations.items.size(); ++index) {
    if (!story.conversations[index].keyIsFileName) continue;
    const std::string_view likeness = store_.keep(likenessOf(story, story.conversations[index]));
    for (size_t offset = 0; offset < likeness.size(); offset += kHashDigits) {
      const Index known = hashes_.add(likeness.substr(offset, kHashDigits), nextIndex(owners_));
      if (known == kNone) {
        owners_.push_back(index);
      } else if (owners_[known] != index) {
        owners_[known] = kNone;
      }
    }
  }
}

Index LikenessIndex::find(std::string_view likeness) const {
  std::vector<Index> votes;
  for (size_t offset = 0; offset < likeness.size() && votes.size() < kLinesHashed; offset += kHashDigits) {
    const Index known = hashes_.find(likeness.substr(offset, kHashDigits));
    votes.push_back(known == kNone ? kNone : owners_[known]);
  }
  for (const Index vote : votes) {
    if (2 * static_cast<size_t>(std::ranges::count(votes, vote)) > votes.size()) return vote;
  }
  return kNone;
}

}  // namespace palaver
