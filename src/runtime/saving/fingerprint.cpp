#include "runtime/saving/fingerprint.h"

#include <algorithm>

namespace palaver {
namespace {

constexpr size_t kLinesHashed = 12;
constexpr size_t kHashDigits = 8;
// Enough to rule out two files that only share a greeting and a farewell.
constexpr size_t kTellingLines = 3;
constexpr size_t kMostOwners = 100;

bool isHashed(const Node& node) { return node.hasText && node.parent == kNone; }

std::string hashOf(const Story& story, const Node& node) {
  return stableHash(fill("{}\n{}", {story.view(node.id), story.view(node.text)}));
}

}  // namespace

std::string fingerprintOf(const Story& story, const Conversation& conversation) {
  std::string fingerprint;
  for (const Node& node : conversation.nodes.of(story.nodes)) {
    if (fingerprint.size() == kLinesHashed * kHashDigits) break;
    if (isHashed(node)) fingerprint += hashOf(story, node);
  }
  return fingerprint;
}

bool sharesALine(const Story& story, const Conversation& conversation, const std::string_view& fingerprint) {
  const std::string_view hashes = fingerprint.substr(0, kLinesHashed * kHashDigits);
  return std::ranges::any_of(conversation.nodes.of(story.nodes), [&](const Node& node) {
    return isHashed(node) && hashes.find(hashOf(story, node)) != std::string_view::npos;
  });
}

FingerprintIndex::FingerprintIndex(const Story& story) : lineCounts_(story.conversations.items.size()) {
  for (const Node& node : story.nodes) {
    if (!isHashed(node) || !story.conversations[node.conversation].keyIsFileName) continue;
    const Index known = addName(lines_, hashOf(story, node), nextIndex(owners_));
    (known == kNone ? owners_.emplace_back() : owners_[known]).push_back(node.conversation);
    ++lineCounts_[node.conversation];
  }
}

Index FingerprintIndex::find(const std::string_view& fingerprint) const {
  const size_t savedLines = std::min(fingerprint.size() / kHashDigits, kLinesHashed);
  std::vector<Index> lines;
  for (size_t i = 0; i < savedLines; ++i) {
    const Index line = findName(lines_, fingerprint.substr(i * kHashDigits, kHashDigits));
    if (line != kNone) lines.push_back(line);
  }
  Index best = kNone;
  size_t most = 0;
  bool isTied = false;
  for (const Index line : lines) {
    // A line that very many files have says nothing of which one this is, though it counts once another line has.
    if (owners_[line].size() > kMostOwners) continue;
    for (const Index owner : owners_[line]) {
      size_t shared = 0;
      for (const Index other : lines) shared += std::ranges::equal_range(owners_[other], owner).size();
      if (shared < most || owner == best) continue;
      isTied = shared == most;
      best = owner;
      most = shared;
    }
  }
  if (2 * most <= savedLines || isTied) return kNone;
  return most >= kTellingLines || 2 * most > lineCounts_[best] ? best : kNone;
}

}  // namespace palaver
