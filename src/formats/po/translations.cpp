#include "formats/po/translations.h"

#include "base/number.h"
#include "formats/po/translated_text.h"

namespace palaver {
namespace {

// Several files may share a language.
Index internLanguage(Story& story, const std::string_view& tag) {
  Index index = 0;
  while (index < story.languages.size() && !equalsIgnoringCase(story.view(story.languages[index].tag), tag)) ++index;
  if (index == story.languages.size()) story.languages.emplace_back(story.pool.add(tag));
  return index;
}

// Lines with the same words share out their ids in order: the first has a hash, and the next that and "-2". If the last
// id is gone, one of the lines has been removed, and the others may each have been given another's translation.
void forgetTwins(const PoEntry& gone, const Named<SourceText>& texts, const std::span<Range>& translations) {
  const std::string_view context = gone.context;
  const std::string_view first = context.substr(0, context.rfind('-'));
  for (uint32_t twin = 1; first.ends_with(stableHash(gone.source)); ++twin) {
    const Index text = twin == 1 ? texts.find(first) : texts.find(join({first, "-", formatNumber(twin)}));
    if (text == kNone && twin > 1) return;
    if (text != kNone) translations[texts[text].slot] = {};
  }
}

void readTranslation(const SourceFile& file, const Named<SourceText>& texts, StoryBuilder& builder) {
  Story& story = builder.story;
  if (const size_t invalid = findInvalidUtf8(file.text()); invalid != std::string_view::npos) {
    return builder.diagnostics.warn("invalid-po", file.start + static_cast<Place>(invalid),
                                    "This character is not valid UTF-8. Save the file as UTF-8.");
  }
  PoReader reader(file, builder.diagnostics);
  const std::string tag = reader.readLanguage();
  const Index language = tag.empty() ? kSourceLanguage : internLanguage(story, tag);
  if (language == kSourceLanguage) {
    return builder.diagnostics.warn("po-language", file.start,
                                    R"(The header needs a "Language: …" other than the story's "language", {}.)",
                                    {story.view(story.languages[kSourceLanguage].tag)});
  }
  // Each language has room for every text, which is small beside a part.
  constexpr size_t kSlotsToAPart = 32;
  if (builder.diagnostics.isOverfull(story.slotCount() / kSlotsToAPart * language, file.start)) return;
  Range& translated = story.languages[language].texts;
  if (translated.empty()) {
    translated = {nextIndex(story.translations), static_cast<Index>(story.slotCount())};
    story.translations.resize(translated.end());
  }
  TextFinder finder(story, texts);
  for (PoEntry entry; !builder.isOverfull(file.start) && reader.next(entry);) {
    // An odd space at either end of a Yarn line used to be part of its text, and so of its id.
    const std::string_view source = trimAnySpace(entry.source);
    if (source.size() < entry.source.size() && entry.context.ends_with(stableHash(entry.source)) &&
        finder.find(entry.context) == kNone)
      entry.context = entry.context.substr(0, entry.context.rfind('/') + 1) + stableHash(source);
    const Index found = finder.find(entry.context);
    if (found == kNone) {
      forgetTwins(entry, texts, std::span(story.translations).subspan(translated.first));
    } else if (!entry.fuzzy && !entry.translation.empty() && sameText(source, trimAnySpace(texts[found].text))) {
      story.translations[translated.first + texts[found].slot] = readTranslatedText(entry, texts[found], builder);
    }
  }
}

}  // namespace

void readTranslations(const std::vector<SourceFile>& files, StoryBuilder& builder) {
  TextStore keys;
  Named<SourceText> texts;
  for (const SourceFile& file : files) {
    if (!isTranslation(file)) continue;
    if (texts.items.empty()) texts = listSourceTexts(builder.story, keys);
    readTranslation(file, texts, builder);
  }
}

}  // namespace palaver
