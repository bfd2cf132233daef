#include "tools/strings/translation_check.h"

#include <algorithm>
#include <array>
#include <vector>

#include "formats/po/translations.h"
#include "tools/strings/entry_matches.h"

namespace palaver {
namespace {

// From worst to best.
enum class Standing : uint8_t { Unlisted, Stale, Empty, Fuzzy, Translated };

struct Verdict {
  Standing standing = Standing::Unlisted;
  Place place = kNone;
};

struct Complaint {
  const char* code;
  std::string_view problem;
  std::string_view fix;
};

// In the order of Standing.
constexpr auto kComplaints = std::to_array<Complaint>({
    {"stale-translation", "Not in the file", " Run palaver strings."},
    {"stale-translation", "Changed since the file was updated", " Run palaver strings."},
    {"missing-translation", "Not translated", ""},
    {"fuzzy-translation", "Marked fuzzy", " Review each, and take the mark off."},
});

Standing standingOf(const PoEntry& entry, const SourceText& text) {
  if (entry.source != text.text) return Standing::Stale;
  if (entry.translation.empty()) return Standing::Empty;
  return entry.fuzzy ? Standing::Fuzzy : Standing::Translated;
}

std::vector<Verdict> judge(const Story& story, const std::vector<SourceFile>& files, std::string_view tag,
                           const Named<SourceText>& texts) {
  std::vector<Verdict> verdicts(texts.items.size());
  TextFinder finder(story, texts);
  for (const SourceFile& file : files) {
    Diagnostics reportedByLoad;
    PoReader reader(file, reportedByLoad);
    if (!isTranslation(file) || !equalsIgnoringCase(reader.readLanguage(), tag)) continue;
    for (Verdict& verdict : verdicts) verdict.place = std::min(verdict.place, file.start);
    std::vector<PoEntry> entries;
    for (PoEntry entry; reader.next(entry);) entries.push_back(entry);
    const std::vector<EntryMatch> matches = matchEntries(story, texts, entries);
    for (Index index = 0; index < matches.size(); ++index) {
      if (matches[index].from == kNone) continue;
      const PoEntry& entry = entries[matches[index].from];
      Standing standing = standingOf(entry, texts[index]);
      // A load goes by the entry's key, which has to be brought up to date if it leads to another line or to none.
      if (finder.find(entry.context) != index) standing = Standing::Stale;
      if (standing > verdicts[index].standing) verdicts[index] = {standing, entry.place};
    }
  }
  return verdicts;
}

void checkLanguage(const Story& story, const std::vector<SourceFile>& files, std::string_view tag,
                   const Named<SourceText>& texts, Diagnostics& diagnostics) {
  const std::vector<Verdict> verdicts = judge(story, files, tag, texts);
  const std::vector<Index> served = matchLanguage(story, tag);
  for (size_t kind = 0; kind < kComplaints.size(); ++kind) {
    const auto standing = static_cast<Standing>(kind);
    const bool isLeftOut = standing == Standing::Unlisted || standing == Standing::Empty;
    std::vector<Index> found;
    for (Index index = 0; index < verdicts.size(); ++index) {
      // A file for de-AT need only hold what differs from de.
      const auto serves = [&](Index language) { return !story.translationOf(texts[index].slot, language).empty(); };
      if (verdicts[index].standing == standing && !(isLeftOut && std::ranges::any_of(served, serves)))
        found.push_back(index);
    }
    if (found.empty()) continue;
    const auto& [code, problem, fix] = kComplaints[kind];
    diagnostics.warn(
        code, verdicts[found.front()].place, "{} ({}): {} of {} texts, {}{q}{}{}",
        {problem, tag, formatNumber(nextIndex(found)), formatNumber(nextIndex(verdicts)),
         found.size() > 1 ? "from " : "", texts[found.front()].text, found.size() > 1 ? " on." : ".", fix});
  }
}

}  // namespace

void checkTranslations(const Story& story, const std::vector<SourceFile>& files, Diagnostics& diagnostics) {
  if (story.languages.size() == 1) return;
  TextStore keys;
  const Named<SourceText> texts = listSourceTexts(story, keys);
  for (const Language& language : std::span(story.languages).subspan(1))
    checkLanguage(story, files, story.view(language.tag), texts, diagnostics);
}

}  // namespace palaver
