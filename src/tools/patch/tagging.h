#pragma once

#include "base/random.h"
#include "formats/loader.h"

namespace palaver {

// A change to a file that gives a line its `#line:` tag.
struct TagEdit {
  std::string file;
  // In bytes, from the file's very start.
  uint32_t offset = 0;
  uint32_t size = 0;
  std::string text;
  // The tag that a copy had, and the line that it is on. Empty for a line that had none.
  std::string copied;
  uint32_t line = 0;
};

// Gives every line and option of the scripts a tag, and each copy a tag of its own. The tags are random, so that
// writers on separate branches do not give out the same. `released` may be null. If not, it shows which of two is the
// original. Refuses a story with any error but a copied tag. The edits of each file are in order.
Status tagLines(const LoadResult& loaded, const Story* released, Random random, std::vector<TagEdit>& edits);

}  // namespace palaver
