#include "runtime/saving/excerpt.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "base/number.h"

namespace palaver {
namespace {

constexpr size_t kHashSize = 8;
// Roles, rank, distance, kind, scope and flags.
constexpr size_t kLetters = 6;
constexpr uint8_t kUnique = 1;
constexpr uint8_t kExclusive = 2;
constexpr uint8_t kLast = 4;
constexpr uint8_t kResponse = 8;

// A name with a line break in it is left out, and its item goes by its hash.
bool isWritable(const std::string_view& name) { return !hasAny(name, "\n"); }

}  // namespace

ExcerptWriter::Entry& ExcerptWriter::add(Index item) {
  size_t at = entries_.size();
  while (at > 0 && entries_[at - 1].item >= item) --at;
  if (at < entries_.size() && entries_[at].item == item) return entries_[at];
  entries_.push_back({item});
  std::shift_right(entries_.begin() + static_cast<ptrdiff_t>(at), entries_.end(), 1);
  return entries_[at] = {item};
}

ExcerptWriter::Entry& ExcerptWriter::addInContext(Index item, uint8_t roles, bool hasText, Index neighbours) {
  const Index node = outline_[item].node;
  Range context = outline_.itemsOfNode(node);
  if (!outline_[context.first].isKeyed()) {
    const Range all = outline_.itemsOf(outline_[item].conversation);
    context.first = item - std::min(neighbours, item - all.first);
    context.count = std::min(item + neighbours + 1, all.end()) - context.first;
  } else if (outline_[context.first].scope == IdScope::Element) {
    add(outline_.itemsOfNode(outline_.story.nodes[node].parent).first);
  }
  for (Index neighbour = context.first; neighbour < context.end(); ++neighbour) add(neighbour);
  Entry& entry = add(item);
  entry.roles |= roles;
  // An id says more than any words.
  entry.hasText |= hasText && outline_[item].id.empty();
  return entry;
}

std::string ExcerptWriter::text(Index home) const {
  StringPool text;
  text.bytes.reserve(entries_.size() * 48);
  Index expected = kNone;
  Range all;
  for (const Entry& entry : entries_) {
    const Item& item = outline_[entry.item];
    if (entry.item != expected || !all.contains(entry.item)) {
      const bool isNew = !all.contains(entry.item);
      all = outline_.itemsOf(item.conversation);
      Digits digits;
      text.add(text.bytes.empty() ? "!" : "\n!");
      text.add(formatFinite(entry.item - all.first, digits));
      if (isNew) {
        const std::string_view key = outline_.story.keyOf(item.conversation);
        text.add(" ");
        text.add(outline_.versionOf(item.conversation));
        if (std::exchange(home, item.conversation) != item.conversation && isWritable(key)) text.add(key);
      }
    }
    expected = entry.item + 1;
    const bool hasId = !item.id.empty() && isWritable(item.id);
    const int flags = (item.isUnique ? kUnique : 0) + (item.isExclusive ? kExclusive : 0) +
                      (expected == all.end() ? kLast : 0) + (item.isResponse ? kResponse : 0);
    std::array<char, 1 + kLetters + kHashSize> start{'\n',
                                                     static_cast<char>('0' + entry.roles),
                                                     entry.rank == 0 ? '-' : entry.rank,
                                                     static_cast<char>('0' + entry.distance),
                                                     static_cast<char>(item.kind),
                                                     static_cast<char>(hasId ? item.scope : IdScope::None),
                                                     static_cast<char>('0' + flags)};
    std::memcpy(&start[1 + kLetters], item.hash.data(), kHashSize);
    text.add({start.data(), start.size()});
    if (hasId || entry.hasText) text.add(hasId ? item.id : item.text);
  }
  return {text.bytes.data(), text.bytes.size()};
}

std::string_view versionIn(const std::string_view& excerpt) {
  return excerpt.substr(std::min(findAny(excerpt, " ") + 1, excerpt.size()), kHashSize);
}

bool ExcerptReader::next(OldItem& item) {
  version = {};
  while (!rest_.empty()) {
    std::string_view line = takeUpTo(rest_, "\n");
    if (isExcerpt(line)) {
      offset_ = 0;
      for (const char digit : takeUpTo(line, " ").substr(1)) offset_ = (offset_ * 10) + static_cast<Index>(digit - '0');
      version = line.substr(0, kHashSize);
      if (line.size() > kHashSize) key_ = line.substr(kHashSize);
    } else if (line.size() >= kLetters + kHashSize && findNonAscii(line) >= kLetters + kHashSize) {
      item = {};
      item.key = key_;
      item.offset = offset_++;
      item.roles = static_cast<uint8_t>(line[0] - '0');
      item.rank = line[1] == '-' ? '\0' : line[1];
      item.distance = static_cast<uint8_t>(line[2] - '0');
      item.kind = static_cast<ItemKind>(line[3]);
      item.scope = item.kind == ItemKind::Effect ? IdScope::None : static_cast<IdScope>(line[4]);
      const auto flags = static_cast<uint8_t>(line[5]);
      item.isUnique = (flags & kUnique) != 0;
      item.isExclusive = (flags & kExclusive) != 0;
      item.isLast = (flags & kLast) != 0;
      item.isResponse = (flags & kResponse) != 0;
      item.hash = {line.data() + kLetters, kHashSize};
      line.remove_prefix(kLetters + kHashSize);
      (item.scope == IdScope::None ? item.text : item.id) = line;
      return true;
    }
  }
  return false;
}

}  // namespace palaver
