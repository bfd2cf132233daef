#pragma once

#include "runtime/saving/story_index.h"
#include "runtime/saving/version1.h"
#include "runtime/state/path.h"

namespace palaver {

// What a save says of a conversation, so that it is known after a rename: its file, and its first lines.
std::string describeConversation(const Outline& outline, Index conversation);

// Finds what a save names in a story that may have been edited since.
class Finder {
 public:
  // What has become of a conversation that a save describes.
  struct Fate {
    // The one that has its lines, if not the one with its key.
    Index holder = kNone;
    bool isFileLoaded = false;
  };

  Finder(const Story& story, StoryIndex& index) : story(story), index(index) {}

  const Outline& outline() { return index.outline(story); }

  // Every description has to be added before anything is looked for.
  void addConversation(const std::string_view& key, const std::string_view& description);
  // The conversation that a saved key is now, or kNone.
  [[nodiscard]] Index conversation(const std::string_view& key) const;
  // The key that it has now, or else the saved one.
  [[nodiscard]] std::string_view currentKey(const std::string_view& key) const;
  [[nodiscard]] Fate fateOf(const std::string_view& key) const;

  // An element by its id alone, which may have been renamed, tagged or moved. `home` is what `key` is now.
  Index element(const std::string_view& key, Index home, const std::string_view& id);
  // Matches what a save says of a node, and returns whether that part of the story is unchanged. The items last until
  // the next call.
  bool match(const Path& path);

  const Story& story;
  StoryIndex& index;
  std::vector<OldItem> items;

 private:
  bool readExcerpt(const std::string_view& excerpt, const std::string_view& key);
  [[nodiscard]] bool sharesALine(Index conversation);
  Version1Reader& version1();

  // By saved key, in `fates_`.
  NameMap described_;
  std::vector<Fate> fates_;
  std::optional<Matcher> matcher_;
  std::optional<Version1Reader> version1_;
};

}  // namespace palaver
