#pragma once

#include <vector>

#include "base/text_store.h"
#include "formats/loader.h"

namespace palaver {

// What a story's `host` key says that the game may do. Only the tools read it.
struct HostValues {
  struct Parameter {
    // None is any.
    Type type = Type::None;
    bool isOptional = false;
    // If there are any, it takes no others.
    std::vector<Value> values;
  };
  struct Entry {
    std::string_view name;
    std::vector<Value> values;
  };
  struct Signature {
    std::string_view name;
    std::vector<Parameter> parameters;
  };

  Named<Entry> variables;
  Named<Entry> functions;
  Named<Entry> actions;
  Named<Signature> functionSignatures;
  Named<Signature> actionSignatures;
  // The conversations that the game starts. With none listed, it may start any.
  std::vector<Index> starts;
  TextStore names;
};

// The load must have given a story.
HostValues readHostValues(const LoadResult& loaded, Diagnostics& diagnostics);

}  // namespace palaver
