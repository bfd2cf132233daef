#include "formats/po/translations.h"

#include "formats/po/translated_text.h"

namespace palaver {
namespace {

// Several files may share a language.
Index internLanguage(Story& story, std::string_view tag) {
  Index index = 0;
  while (index < story.languages.size() && !equalsIgnoringCase(story.languages[index].tag, tag)) ++index;
  if (index == story.languages.size()) story.languages.emplace_back(story.store.keep(tag));
  return index;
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
                                    {story.languages[kSourceLanguage].tag});
  }
  // Each language has room for every text, which is small beside a part.
  constexpr size_t kSlotsToAPart = 32;
  if (builder.diagnostics.isOverfull(story.slotCount() / kSlotsToAPart * language, file.start)) return;
  std::vector<Range>& translated = story.languages[language].texts;
  translated.resize(story.slotCount());
  for (PoEntry entry; !builder.isOverfull(file.start) && reader.next(entry);) {
    const Index found = texts.find(entry.context);
    if (found == kNone || entry.fuzzy || entry.translation.empty() || entry.source != texts[found].text) continue;
    translated[texts[found].slot] = readTranslatedText(entry, texts[found], builder);
  }
}

}  // namespace

void readTranslations(StoryBuilder& builder) {
  TextStore keys;
  Named<SourceText> texts;
  for (const SourceFile& file : builder.story.files) {
    if (!isTranslation(file)) continue;
    if (texts.items.empty()) texts = listSourceTexts(builder.story, keys);
    readTranslation(file, texts, builder);
  }
}

}  // namespace palaver
