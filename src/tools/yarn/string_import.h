#pragma once

#include <span>

#include "formats/loader.h"

namespace palaver {

// What a row of one of Yarn Spinner's string tables gives to a PO file.
struct ImportedString {
  Index row = 0;
  std::string context;
  std::string translation;
  // The line as Yarn Spinner's own table has it, from which the row's lock is made. Empty for a speaker's name.
  std::string locked;
  // Yarn Spinner has marked it as out of date.
  bool fuzzy = false;
};

// A row's id is a line's tag, and its text has the speaker and `{0}` for the first expression. A row whose line is not
// in the story gives nothing. The load must have given a story.
std::vector<ImportedString> importYarnStrings(const LoadResult& loaded, std::span<const std::string> ids,
                                              std::span<const std::string> texts);

}  // namespace palaver
