#include "runtime/saving/outline.h"

#include <algorithm>
#include <array>

#include "base/spelling.h"

namespace palaver {
namespace {

constexpr size_t kNeighbours = 6;
constexpr size_t kHashDigits = 8;
// A neighbour is a mark and a hash. Only one that was not repeated can be trusted to be the same line later.
constexpr size_t kNeighbourSize = 1 + kHashDigits;
constexpr char kUnique = '+';
constexpr char kRepeated = '~';
// Options with no line of their own are described by the first of them, after this.
constexpr const char* kOwnerOf = "-> ";

std::string_view textOf(const Story& story, Index node) {
  return story.nodes[node].hasText ? story.textOf(node) : upTo(story.view(story.logicOf(node).content), "\n");
}

// What kind of node it is, and who speaks it.
std::string roleOf(const Story& story, Index index) {
  const Node& node = story.nodes[index];
  if (node.parent != kNone) return stableHash("response");
  if (!node.hasText) return stableHash(node.responses.empty() ? "step" : "choice");
  return stableHash("line ",
                    node.speaker < story.characters.items.size() ? story.view(story.characters[node.speaker].id) : "");
}

std::string digitsIn(const std::string_view& text) {
  std::string digits;
  for (const char c : text) {
    if (isDigit(c)) digits += c;
  }
  return digits;
}

// Lines that differ by a number, such as the items of a list, are different lines.
bool isCorrection(const std::string_view& before, const std::string_view& after) {
  constexpr size_t kMostEdits = 5;
  const size_t allowed = std::min(std::max(before.size(), after.size()) / 6 + 1, kMostEdits);
  return digitsIn(before) == digitsIn(after) && editDistance(before, after, allowed) <= allowed;
}

// Whether a node could be what has become of a line with this role and text.
bool isRevision(const Story& story, Index index, const std::string_view& role, const std::string_view& text) {
  const Node& node = story.nodes[index];
  // The typo may have been in the speaker's name.
  if (roleOf(story, index) != role)
    return node.parent == kNone && story.textOf(index) == text && role != stableHash("response");
  if (node.hasText) return isCorrection(text, story.textOf(index));
  for (std::string_view rest = story.view(story.logicOf(index).content); !rest.empty();) {
    const std::string_view line = upTo(rest, "\n");
    if (isCorrection(text, line)) return true;
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
  }
  return false;
}

}  // namespace

bool sharesContent(const Story& story, Index index) {
  // The second node with some content has the id of the first, and "-2".
  return story.findElement(story.nodes[index].conversation, join({story.idOf(index).substr(0, kHashDigits), "-2"})) !=
         kNone;
}

struct Outline::Description {
  std::string_view role;
  std::string_view repeats;
  std::string_view before;
  std::string_view after;
  std::string_view text;
  std::string_view hash;
  Purpose purpose;
};

struct Outline::Bound {
  // The position of the nearest neighbour that is still there, or one past the conversation's end.
  int64_t position;
  // How many lines with the same hash stood between the two.
  size_t repeats;
};

Outline::Outline(const Story& story, const Conversation& conversation) : story_(story) {
  for (Index node = conversation.nodes.first; node < conversation.nodes.end(); ++node) {
    if (!story.nodes[node].hasId) continue;
    const std::string hash = stableHash(roleOf(story, node), textOf(story, node));
    const Index known = addName(hashes_, hash, nextIndex(positions_));
    std::vector<Index>& same = known == kNone ? positions_.emplace_back() : positions_[known];
    same.push_back(nextIndex(lines_));
    lines_.push_back({node, hash, nextIndex(same)});
  }
  for (const std::vector<Index>& same : positions_) {
    for (const Index position : same) lines_[position].repeats = nextIndex(same);
  }
}

std::span<const Index> Outline::positionsOf(const std::string_view& hash) const {
  const Index index = findName(hashes_, hash);
  return index == kNone ? std::span<const Index>() : positions_[index];
}

size_t Outline::positionOf(Index node) const {
  return static_cast<size_t>(std::ranges::lower_bound(lines_, node, {}, &Line::node) - lines_.begin());
}

std::string Outline::neighbours(size_t position, int direction) const {
  std::string listed;
  // Stepping back from the first position wraps round, which ends the loop too.
  for (position += direction; position < lines_.size() && listed.size() < kNeighbours * kNeighbourSize;
       position += direction) {
    listed += lines_[position].repeats == 1 ? kUnique : kRepeated;
    listed += lines_[position].hash;
  }
  return listed;
}

std::string Outline::describe(Index node) const {
  const Node& own = story_.nodes[node];
  if (!own.hasText && !own.responses.empty()) return join({kOwnerOf, describe(own.responses.first)});
  const size_t position = positionOf(node);
  return fill("{} {}/{} {} {} {}",
              {roleOf(story_, node), formatNumber(lines_[position].ordinal), formatNumber(lines_[position].repeats),
               neighbours(position, -1), neighbours(position, 1), textOf(story_, node)});
}

std::optional<Outline::Bound> Outline::boundOf(const std::string_view& neighbours, const std::string_view& hash,
                                               int direction) const {
  size_t repeats = 0;
  for (size_t at = 0; at + kNeighbourSize <= neighbours.size(); at += kNeighbourSize) {
    const std::string_view neighbour = neighbours.substr(at + 1, kHashDigits);
    const std::span<const Index> same = positionsOf(neighbour);
    if (neighbours[at] == kUnique && same.size() == 1) return Bound{same.front(), repeats};
    if (neighbour == hash) ++repeats;
  }
  if (neighbours.size() >= kNeighbours * kNeighbourSize) return std::nullopt;
  return Bound{direction < 0 ? -1 : static_cast<int64_t>(lines_.size()), repeats};
}

// Every line that stood between the bounds is among the described neighbours, so any other line there is new.
std::optional<Index> Outline::findBetween(const Description& wanted, const Bound& before, const Bound& after) const {
  std::vector<Index> same;
  std::vector<Index> corrected;
  for (int64_t position = before.position + 1; position < after.position; ++position) {
    const Line& line = lines_[static_cast<size_t>(position)];
    const bool wasNeighbour = wanted.before.find(line.hash) != std::string_view::npos ||
                              wanted.after.find(line.hash) != std::string_view::npos;
    if (line.hash == wanted.hash) {
      same.push_back(line.node);
    } else if (!wasNeighbour && isRevision(story_, line.node, wanted.role, wanted.text)) {
      corrected.push_back(line.node);
    }
  }
  const size_t repeats = before.repeats + after.repeats;
  if (same.empty() && corrected.empty()) return std::nullopt;
  if (same.size() == repeats + 1 && corrected.empty()) return same[before.repeats];
  // A look-alike below may be the line itself, corrected, under a copy of it. A mark can go with the words either way.
  if (repeats == 0 && same.size() == 1 && (wanted.purpose == Purpose::Mark || corrected.back() < same.front()))
    return same.front();
  return repeats == 0 && same.empty() && corrected.size() == 1 ? corrected.front() : kNone;
}

Index Outline::find(const std::string_view& description, Purpose purpose) const {
  if (!description.starts_with(kOwnerOf)) return findLine(description, purpose);
  const Index response = findLine(description.substr(std::strlen(kOwnerOf)), purpose);
  return response == kNone ? kNone : story_.nodes[response].parent;
}

Index Outline::findLine(const std::string_view& description, Purpose purpose) const {
  std::array<std::string_view, 4> fields;
  std::string_view text = description;
  for (std::string_view& field : fields) {
    field = upTo(text, " ");
    text.remove_prefix(std::min(field.size() + 1, text.size()));
  }
  const std::string hash = stableHash(fields[0], text);
  const Description wanted{fields[0], fields[1], fields[2], fields[3], text, hash, purpose};

  const std::span<const Index> same = positionsOf(wanted.hash);
  const std::optional<Bound> before = boundOf(wanted.before, wanted.hash, -1);
  const std::optional<Bound> after = boundOf(wanted.after, wanted.hash, 1);
  // The place comes first: if a line's correction stands there, then what stands elsewhere is a copy.
  if (const auto inPlace = before && after ? findBetween(wanted, *before, *after) : std::nullopt) return *inPlace;
  if (same.size() == 1 && wanted.repeats == "1/1") return lines_[same.front()].node;

  // Among nothing but repeated lines, only a line whose whole description is unchanged will do.
  const double ordinal = parseNumber(upTo(wanted.repeats, "/")).value_or(0);
  if (!(ordinal >= 1 && ordinal <= static_cast<double>(same.size()))) return kNone;
  const Index node = lines_[same[static_cast<size_t>(ordinal) - 1]].node;
  return describe(node) == description ? node : kNone;
}

const Outline& Outlines::of(const Story& story, Index conversation) {
  outlines_.resize(story.conversations.items.size());
  std::unique_ptr<Outline>& outline = outlines_[conversation];
  if (!outline) outline = std::make_unique<Outline>(story, story.conversations[conversation]);
  return *outline;
}

}  // namespace palaver
