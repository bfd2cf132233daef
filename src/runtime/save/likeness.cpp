#include "runtime/save/likeness.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kLinesHashed = 12;
constexpr size_t kHashDigits = 8;
// Enough to rule out two files that only share a greeting and a farewell.
constexpr size_t kTellingLines = 3;

bool isHashed(const Node& node) { return node.hasText() && node.parent == kNone; }

std::string hashOf(const Node& node) { return stableHash(fill("{}\n{}", {node.id, node.text})); }

}  // namespace

std::string likenessOf(const Story& story, const Conversation& conversation) {
  std::string likeness;
  for (const Node& node : conversation.nodes.of(story.nodes)) {
    if (likeness.size() == kLinesHashed * kHashDigits) break;
    if (isHashed(node)) likeness += hashOf(node);
  }
  return likeness;
}

bool sharesALine(const Story& story, const Conversation& conversation, std::string_view likeness) {
  const std::string_view hashes = likeness.substr(0, kLinesHashed * kHashDigits);
  return std::ranges::any_of(conversation.nodes.of(story.nodes), [&](const Node& node) {
    return isHashed(node) && hashes.find(hashOf(node)) != std::string_view::npos;
  });
}

LikenessIndex::LikenessIndex(const Story& story) : lineCounts_(story.conversations.items.size()) {
  for (const Node& node : story.nodes) {
    if (!isHashed(node) || !story.conversations[node.conversation].keyIsFileName) continue;
    lines_.named(store_.keep(hashOf(node))).owners.push_back(node.conversation);
    ++lineCounts_[node.conversation];
  }
}

Index LikenessIndex::find(std::string_view likeness) const {
  const size_t savedLines = std::min(likeness.size() / kHashDigits, kLinesHashed);
  std::vector<size_t> shared(lineCounts_.size());
  for (size_t i = 0; i < savedLines; ++i) {
    const Index line = lines_.find(likeness.substr(i * kHashDigits, kHashDigits));
    if (line == kNone) continue;
    for (const Index owner : lines_[line].owners) ++shared[owner];
  }
  const auto most = std::ranges::max_element(shared);
  if (most == shared.end() || 2 * *most <= savedLines || std::ranges::count(shared, *most) > 1) return kNone;
  const auto best = static_cast<Index>(most - shared.begin());
  return *most >= kTellingLines || 2 * *most > lineCounts_[best] ? best : kNone;
}

}  // namespace palaver
