#include "tools/patch/patch.h"

#include "base/json_output.h"
#include "base/number.h"
#include "story/matching/ids.h"

namespace palaver {

Patch::Patch(const Story& released, const Story& story)
    : released(released),
      story(story),
      before(releasedIndex.outline(released)),
      after(index.outline(story)),
      finder(story, index),
      isClaimed_(after.items.size()) {
  // All that was removed in one place is reported there.
  findings.keepsAll = releasedFindings.keepsAll = true;
  const Index count = nextIndex(released.conversations.items);
  for (Index conversation = 0; conversation < count; ++conversation)
    finder.addConversation(released.keyOf(conversation), describeConversation(before, conversation));

  items.reserve(before.items.size());
  for (Index conversation = 0; conversation < count; ++conversation) {
    const std::string_view key = released.keyOf(conversation);
    const Index home = finder.conversation(key);
    isChanged_.push_back(home == kNone || before.versionOf(conversation) != after.versionOf(home) ? 1 : 0);
    const Range own = before.itemsOf(conversation);
    for (Index offset = 0; offset < own.count; ++offset) {
      OldItem& item = items.emplace_back(OldItem{before[own.first + offset], key, offset, offset + 1 == own.count});
      item.conversation = home;
      if (isChanged(conversation)) continue;
      item.match = after.itemsOf(home).first + offset;
      item.likeness = Likeness::Same;
    }
  }
  Matcher(after).match(items);
  for (const OldItem& item : items) {
    if (item.isMatched()) isClaimed_[item.match] = 1;
  }
}

bool Patch::isRemoved(const std::string_view& name) const {
  return story.renames.find(name) != kNone && story.renamed(name).empty();
}

bool Patch::isRemoved(Index releasedNode) const {
  const Node& node = released.nodes[releasedNode];
  return node.hasId && (isRemoved(pathText(released, releasedNode)) || (!node.idIsOwn && isRemoved(node.parent)));
}

bool Patch::match(Index releasedNode, const std::string& description) {
  Path path = pathOf(released, releasedNode);
  path.description = description;
  return finder.match(path);
}

Index Patch::successorOf(Index releasedItem) const {
  return items[releasedItem].isMatched() ? items[releasedItem].match : kNone;
}

void Patch::report(Severity severity, const char* code, Index releasedNode, const std::string& message) {
  const Index conversation = released.nodes[releasedNode].conversation;
  const Range all = before.itemsOf(conversation);
  const Index own = before.itemsOfNode(releasedNode).first;
  Index item = all.contains(own) ? items[own].standIn : kNone;
  if (all.contains(own) && successorOf(own) != kNone) item = successorOf(own);
  // Where something was removed, what came after it now stands.
  for (Index next = own; item == kNone && all.contains(next); ++next) item = successorOf(next);
  for (Index last = own - 1; item == kNone && all.contains(last); --last) item = successorOf(last);

  const Index home = finder.conversation(released.keyOf(conversation));
  Diagnostics& list = item == kNone && home == kNone ? releasedFindings : findings;
  Place place = home == kNone ? released.nodes[releasedNode].place : story.conversations[home].place;
  if (item != kNone)
    place = after[item].effect == kNone ? story.nodes[after[item].node].place : story.effects[after[item].effect].place;
  severity == Severity::Error ? list.error(code, place, "{}", {message}) : list.warn(code, place, "{}", {message});
}

std::string Patch::describe(Index releasedNode) const {
  // A block says what its first line or effect says.
  std::string_view words;
  for (const Range& nodes : {Range{releasedNode, 1}, released.logicOf(releasedNode).block}) {
    for (const Item& item : before.itemsOfNodes(nodes).of(before.items)) {
      if (words.empty() && (item.kind == ItemKind::Text || item.kind == ItemKind::Effect)) words = item.text;
    }
  }
  const Position at = released.sources.find(released.nodes[releasedNode].place);
  return fill("{q} (line {} of the release)",
              {words.empty() ? released.idOf(releasedNode) : words, formatNumber(at.line)});
}

std::string renameEntry(const std::string_view& former, const std::string_view& current) {
  return fill(R"("renamed": { {}: {} })", {toJson(former), toJson(current.empty() ? "NEW NAME" : current)});
}

}  // namespace palaver
