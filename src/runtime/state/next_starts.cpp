#include "runtime/state/next_starts.h"

namespace palaver {

void NextStarts::set(std::string_view conversation, const Path& target) {
  Entry& entry = entries_.named(conversation);
  if (entry.handsOver()) ++version_;
  entry.target = target;
}

void NextStarts::takeBack(const std::string_view& conversation) {
  const Index index = entries_.find(conversation);
  if (index != kNone && entries_[index].handsOver()) set(conversation, {{conversation}, 1});
}

Status NextStarts::find(const Story& story, Index conversation, Index& node) const {
  const Index first = entries_.find(story.keyOf(conversation));
  if (first != kNone && entries_[first].version == version_) conversation = entries_[first].lastConversation;
  node = kNone;
  // A save may hold a ring, so the hops are counted.
  for (size_t hops = 0; first != kNone && hops <= entries_.items.size(); ++hops) {
    const Index index = entries_.find(story.keyOf(conversation));
    const bool isLast = index == kNone || !entries_[index].handsOver();
    if (isLast) {
      entries_[first].lastConversation = conversation;
      entries_[first].version = version_;
    }
    if (index == kNone) break;
    const Path& target = entries_[index].target;
    if (Status status = checkConversation(story, target.ids[0]); !status.ok()) return status;
    conversation = story.conversations.find(target.ids[0]);
    if (target.size > 1) node = findMark(story, target);
    if (isLast) break;
  }
  if (node == kNone) node = story.conversations[conversation].start;
  return {};
}

}  // namespace palaver
