#include "tools/patch/rename_check.h"

#include "story/matching/ids.h"

namespace palaver {
namespace {

// Every name that a rename may have on either side.
NameMap listNames(const Story& story) {
  NameMap names;
  for (const Variable& variable : story.variables.items) addName(names, join({"$", story.view(variable.name)}));
  for (const EnumValue& enumCase : story.cases) addName(names, story.view(enumCase.name));
  for (const Conversation& conversation : story.conversations.items) addName(names, story.view(conversation.key));
  for (Index node = 0; node < story.nodes.size(); ++node) {
    if (story.nodes[node].hasId) addName(names, pathText(story, node));
  }
  return names;
}

}  // namespace

void checkRenames(const Story& story, Diagnostics& diagnostics) {
  if (story.renames.items.empty()) return;
  const NameMap names = listNames(story);
  for (const Rename& rename : story.renames.items) {
    const std::string_view former = story.view(rename.former);
    const std::string_view current = story.view(rename.current);
    if (findName(names, former) != kNone) {
      diagnostics.error("invalid-rename", rename.place,
                        "{q} is still in the story, so saves would go on using that. Give it another name.", {former});
    } else if (!current.empty() && findName(names, current) == kNone && story.renames.find(current) == kNone) {
      diagnostics.warn("unknown-rename", rename.place, "Nothing loaded is called {q}.{?}",
                       {current, diagnostics.suggest(names, current)});
    } else if (!current.empty() && former.starts_with('$') != current.starts_with('$')) {
      diagnostics.error("invalid-rename", rename.place, "Write a variable's name with its $ on both sides.");
    }
  }
}

}  // namespace palaver
