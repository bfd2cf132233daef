#include "story/language.h"

#include <algorithm>

#include "base/text.h"
#include "story/story.h"

namespace palaver {
namespace {

// Whether `tag` is `general`, or a kind of it.
bool covers(const std::string_view& general, const std::string_view& tag) {
  return equalsIgnoringCase(general, tag.substr(0, general.size())) &&
         (tag.size() == general.size() || tag[general.size()] == '-');
}

}  // namespace

std::string languageTag(std::string_view name) {
  std::string tag(takeUpTo(name, "_-@."));
  while (!name.empty()) {
    const std::string_view part = takeUpTo(name, "_-@.");
    if (isOneOf(part, {"latin", "cyrillic"})) {
      tag.insert(findAny(tag, "-"), part[0] == 'l' ? "-Latn" : "-Cyrl");
    } else if (!isOneOf(part, {"UTF", "utf", "8", "utf8", "euro"})) {
      tag += join({"-", part});
    }
  }
  return tag;
}

std::vector<Index> matchLanguage(const Story& story, const std::string_view& wanted, const LikelyTag& likely) {
  // Each of these outweighs all that follow it. The length of a tag that covers the wanted one comes last.
  constexpr Index kSameScript = 1024;
  constexpr Index kSameRegion = 512;
  constexpr Index kCovers = 256;
  const std::string asked = languageTag(wanted);
  const std::string full = likely ? likely(asked) : "";
  std::vector<Index> scores;
  for (const Language& language : story.languages) {
    const std::string tag = languageTag(story.view(language.tag));
    const std::string own = full.empty() ? "" : likely(tag);
    Index score = covers(tag, asked) ? kCovers + nextIndex(tag) : static_cast<Index>(covers(asked, tag));
    if (!own.empty() && covers(std::string_view(full).substr(0, full.rfind('-')), own))
      score += kSameScript + (own == full ? kSameRegion : 0);
    scores.push_back(score);
  }
  std::vector<Index> matches;
  // The source is whole, so nothing after it is needed. With no match left, it is the first of the best.
  for (auto best = scores.begin(); (best = std::ranges::max_element(scores)) != scores.begin(); *best = 0)
    matches.push_back(static_cast<Index>(best - scores.begin()));
  return matches;
}

}  // namespace palaver
