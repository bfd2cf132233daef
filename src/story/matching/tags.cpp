#include "story/matching/tags.h"

#include "base/number.h"

namespace palaver {
namespace {

constexpr Index kShared = kNone - 1;

}  // namespace

Tags::Tags(const Story& story) : story_(story) {
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (story.nodes[node].idSource != IdSource::Tag) continue;
    Index& holder = indexOf(tags_, story.idOf(node), node);
    if (holder != node) holder = kShared;
  }
}

Index Tags::find(const std::string_view& tag) const {
  const Index node = findName(tags_, tag);
  return node == kShared ? kNone : node;
}

// Names the nodes as their reader would if there were no tags.
void Tags::listUntaggedIds(Index conversation) const {
  const Range& nodes = story_.conversations[conversation].nodes;
  // A reader names them in the order in which they are written.
  std::vector<Index> written;
  for (Index node = nodes.first; node < nodes.end(); ++node) {
    if (story_.nodes[node].idSource == IdSource::Key) continue;
    written.push_back(node);
    for (size_t at = written.size() - 1; at > 0 && story_.nodes[written[at - 1]].place > story_.nodes[node].place; --at)
      std::swap(written[at - 1], written[at]);
  }
  NameMap repeats;
  std::string elementId;
  for (const Index index : written) {
    const Node& node = story_.nodes[index];
    const std::string_view content = story_.view(node.hasText ? node.text : story_.logicOf(index).content);
    // A response that is not named by its own words is a screenplay's answer.
    const bool isAnswer = node.idSource == IdSource::Content && !story_.idOf(index).starts_with(stableHash(content));
    std::string id = isAnswer ? stableHash(contentOfAnswer(elementId, content)) : stableHash(content);
    if (const Index count = ++indexOf(repeats, id, 0); count > 1) id = join({id, "-", formatNumber(count)});
    addName(untaggedIds_, join({story_.keyOf(conversation), "/", id}), index);
    if (!isAnswer) elementId = std::move(id);
  }
}

Index Tags::findUntagged(Index conversation, const std::string_view& id) const {
  if (tags_.empty() || conversation == kNone) return kNone;
  const std::string_view key = story_.keyOf(conversation);
  if (addName(untaggedIds_, key) == kNone) listUntaggedIds(conversation);
  return findName(untaggedIds_, join({key, "/", id}));
}

Index Tags::findEither(Index conversation, const std::string_view& id) const {
  const Index tagged = find(id);
  return tagged != kNone ? tagged : findUntagged(conversation, id);
}

}  // namespace palaver
