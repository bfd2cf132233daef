#pragma once

#include <vector>

#include "base/text_store.h"
#include "formats/loader.h"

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

// The load must have given a story.
HostValues readHostValues(const LoadResult& loaded, Diagnostics& diagnostics);

}  // namespace palaver
