#include "story/language.h"

#include "base/text.h"
#include "story/story.h"

namespace palaver {
namespace {

// Whether `tag` is `general`, or a kind of it.
bool covers(const std::string_view& general, const std::string_view& tag) {
  for (size_t at = 0; at < general.size(); ++at) {
    if (at == tag.size() || (general[at] == '_' ? '-' : toLower(general[at])) != toLower(tag[at])) return false;
  }
  return tag.size() == general.size() || tag[general.size()] == '-';
}

}  // namespace

std::vector<Index> matchLanguage(const Story& story, const std::string_view& wanted) {
  const std::vector<Language>& languages = story.languages;
  std::vector<Index> matches;
  for (size_t size = wanted.size(); size != std::string_view::npos && size > 0;
       size = wanted.find_last_of("-_", size - 1)) {
    for (Index index = 0; index < languages.size(); ++index) {
      if (languages[index].tag.size != size || !covers(wanted.substr(0, size), story.view(languages[index].tag)))
        continue;
      if (index == kSourceLanguage) return matches;
      matches.push_back(index);
    }
  }
  // Whoever asks for "pt" can read "pt-BR".
  for (Index index = 0; matches.empty() && index < languages.size(); ++index) {
    if (!covers(wanted, story.view(languages[index].tag))) continue;
    if (index == kSourceLanguage) break;
    matches.push_back(index);
  }
  return matches;
}

}  // namespace palaver
