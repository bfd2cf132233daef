#pragma once

#include <vector>

#include "base/diagnostics.h"
#include "story/story.h"

namespace palaver {

// What a story's `host` key says that the game may do. Only the tools read it.
struct HostValues {
  struct Entry {
    std::string_view name;
    std::vector<Value> values;
  };

  Named<Entry> variables;
  Named<Entry> functions;
  Named<Entry> actions;
  // The conversations that the game starts. With none listed, it may start any.
  std::vector<Index> starts;
  TextStore names;
};

HostValues readHostValues(const Story& story, Diagnostics& diagnostics);

}  // namespace palaver
