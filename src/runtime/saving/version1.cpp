#include "runtime/saving/version1.h"

#include <algorithm>

#include "runtime/saving/excerpt.h"
#include "story/matching/plain_text.h"

namespace palaver {
namespace {

constexpr size_t kHashSize = 8;
// A neighbour is `+` if it was unique, or else `~`, and then its hash.
constexpr size_t kNeighbourSize = 1 + kHashSize;
constexpr size_t kMostNeighbours = 6;
constexpr size_t kLinesOfAFile = 12;

}  // namespace

std::string Version1Reader::lineHashOf(Index index) const {
  const Node& node = story_.nodes[index];
  const bool hasSpeaker = node.speaker < story_.characters.items.size();
  std::string role = join({"line ", hasSpeaker ? story_.view(story_.characters[node.speaker].id) : ""});
  if (!node.hasText) role = node.responses.empty() ? "step" : "choice";
  if (node.parent != kNone) role = "response";
  return stableHash(stableHash(role),
                    node.hasText ? story_.textOf(index) : upTo(story_.view(story_.logicOf(index).content), "\n"));
}

bool Version1Reader::hasNeighbours(Index node, const std::string_view& neighbours, int direction) const {
  const Range& nodes = story_.conversations[story_.nodes[node].conversation].nodes;
  size_t at = 0;
  for (node += direction; nodes.contains(node) && at < kMostNeighbours * kNeighbourSize; node += direction) {
    if (!story_.nodes[node].hasId) continue;
    if (at >= neighbours.size() || !sameText(neighbours.substr(at + 1, kHashSize), lineHashOf(node))) return false;
    at += kNeighbourSize;
  }
  return at == neighbours.size();
}

void Version1Reader::list(Index conversation) {
  if (conversation == kNone || addName(nodes_, join({"/", story_.keyOf(conversation)})) != kNone) return;
  const Range& nodes = story_.conversations[conversation].nodes;
  for (Index node = nodes.first; node < nodes.end(); ++node) {
    if (!story_.nodes[node].hasId) continue;
    addName(nodes_, lineHashOf(node), node);
    if (!story_.conversations[conversation].keyIsFileName) continue;
    // A line that has been tagged since had the hash of its text as its id.
    for (const std::string& id : {std::string(story_.idOf(node)), stableHash(story_.textOf(node))})
      addName(nodes_, stableHash(join({id, "\n", story_.textOf(node)})), node);
  }
}

OldItem& Version1Reader::add(const std::string_view& hash, std::vector<OldItem>& items) const {
  OldItem& item = items.emplace_back();
  item.offset = nextIndex(items);
  item.hash = hash;
  if (const Index node = findName(nodes_, hash); node != kNone) {
    const Item& now = outline_[outline_.itemsOfNode(node).first];
    item.hash = now.hash;
    item.kind = now.kind;
    item.isResponse = now.isResponse;
  }
  return item;
}

void Version1Reader::readLine(std::string_view description, Index conversation, const std::string_view& id,
                              std::vector<OldItem>& items) {
  // Options with no line of their own were described by the first of them.
  const bool isMenu = startsWith(description, "-> ");
  if (isMenu) takeUpTo(description, " ");
  const std::string_view role = takeUpTo(description, " ");
  const bool isUnique = isWord(takeUpTo(description, " "), "1/1");
  const std::string_view before = takeUpTo(description, " ");
  const std::string_view after = takeUpTo(description, " ");

  list(conversation);
  const auto addNeighbour = [&](const std::string_view& listed, size_t rank) {
    add(listed.substr((rank * kNeighbourSize) + 1, kHashSize), items).isUnique = listed[rank * kNeighbourSize] == '+';
  };
  for (size_t rank = before.size() / kNeighbourSize; rank-- > 0;) addNeighbour(before, rank);
  OldItem& own = add(store_.keep(stableHash(role, description)), items);
  own.roles = role::kSubject | role::kSure;
  own.isUnique = isUnique;
  std::string plain;
  appendPlainText(description, plain);
  own.text = store_.keep(startOf(plain));
  if (findName(nodes_, own.hash) == kNone && outline_.firstWith(own.hash) == kNone) {
    if (sameText(role, stableHash("step"))) own.kind = ItemKind::Effect;
    if (startsWith(description, "<<once>> ") || startsWith(description, "when: ")) own.kind = ItemKind::Step;
    own.hash = store_.keep(hashOf(own.kind, plain));
  }

  // Among nothing but repeated lines, the id tells which it is, so long as all around it is as it was.
  Index node = outline_.tags.findUntagged(conversation, id);
  if (node == kNone && conversation != kNone) node = story_.findElement(conversation, id);
  if (node != kNone && isMenu && !story_.nodes[node].responses.empty()) node = story_.nodes[node].responses.first;
  if (node != kNone && hasNeighbours(node, before, -1) && hasNeighbours(node, after, 1)) {
    own.match = outline_.itemsOfNode(node).first;
    own.likeness = Likeness::Same;
    own.id = id;
  }
  for (size_t rank = 0; rank < after.size() / kNeighbourSize; ++rank) addNeighbour(after, rank);

  items.back().isLast = after.size() < kMostNeighbours * kNeighbourSize;
  for (OldItem& item : items) {
    if (before.size() < kMostNeighbours * kNeighbourSize) --item.offset;
    item.conversation = conversation;
    item.mayHaveMoved = false;
  }
}

void Version1Reader::readFile(const std::string_view& fingerprint, Index namesake, std::vector<OldItem>& items) {
  list(namesake);
  for (size_t at = 0; at + kHashSize <= std::min(fingerprint.size(), kLinesOfAFile * kHashSize); at += kHashSize) {
    const std::string_view hash = fingerprint.substr(at, kHashSize);
    for (Index other = 0; findName(nodes_, hash) == kNone && other < story_.conversations.items.size(); ++other) {
      if (story_.conversations[other].keyIsFileName) list(other);
    }
    add(hash, items);
  }
}

}  // namespace palaver
