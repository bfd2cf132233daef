#pragma once

#include <vector>

#include "base/text_store.h"
#include "formats/loader.h"

namespace palaver {

// What a story's `host` key and Yarn's definitions say that the game may do. Only the tools read them.
struct HostValues {
  struct Parameter {
    // None is any.
    Type type = Type::None;
    bool isOptional = false;
    // It takes all the arguments that are left.
    bool repeats = false;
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
    Type result = Type::None;
  };

  Named<Entry> variables;
  Named<Entry> functions;
  Named<Entry> actions;
  Named<Signature> functionSignatures;
  Named<Signature> actionSignatures;
  // The conversations that the game starts. With none listed, it may start any.
  std::vector<Index> starts;
  // Yarn's definitions are meant to name every command and function.
  bool listsEveryCall = false;
  TextStore names;
};

// The load must have given a story.
HostValues readHostValues(const LoadResult& loaded, Diagnostics& diagnostics);

}  // namespace palaver
