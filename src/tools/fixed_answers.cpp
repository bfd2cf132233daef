#include "tools/fixed_answers.h"

#include <vector>

#include "tools/host_values.h"
#include "tools/playtest/relevance.h"

namespace palaver {
namespace {

using Answers = Named<HostValues::Entry>;

// What the story lists under `host` comes before any guess.
void writeAnswers(JsonOutput& json, const Answers& guessed, const Answers& listed) {
  const JsonArray answers(json);
  for (const auto& [name, guesses] : guessed.items) {
    const Index entry = listed.find(name);
    JsonArray(json).add(name).add((entry == kNone ? guesses : listed[entry].values).front());
  }
}

Answers guessFunctions(const Story& story, const Relevance& relevance) {
  Answers answers;
  // A call that only shows the result takes any type, so the others are asked first.
  for (const bool needsType : {true, false}) {
    for (const Op& op : story.ops) {
      if (op.code != OpCode::HostCall) continue;
      std::vector<Value>& guesses = answers.named(story.view(story.functions[op.operand].name)).values;
      if (guesses.empty() && (!needsType || relevance.hasWantedType(op))) guesses = relevance.guessesFor(op);
    }
  }
  return answers;
}

Answers guessResults(const Story& story, const Relevance& relevance) {
  Answers answers;
  for (const Effect& effect : story.effects) {
    if (effect.kind != EffectKind::Action || effect.variable == kNone) continue;
    std::vector<Value>& guesses = answers.named(nameOf(effect, story)).values;
    if (guesses.empty()) guesses = relevance.guessesFor(effect.variable);
  }
  return answers;
}

Answers guessVariables(const Story& story, const Relevance& relevance) {
  Answers answers;
  for (Index index = 0; index < story.variables.items.size(); ++index) {
    const Variable& variable = story.variables[index];
    if (variable.initial.type == Type::None && variable.formula.empty())
      answers.named(story.view(variable.name)).values = relevance.guessesFor(index);
  }
  return answers;
}

}  // namespace

void writeFixedAnswers(JsonOutput& json, const LoadResult& loaded) {
  const Story& story = *loaded.story;
  // `check` reports these.
  Diagnostics problems;
  const HostValues host = readHostValues(loaded, problems);
  const Relevance relevance(story);
  JsonObject answers(json);
  writeAnswers(answers.key("functions"), guessFunctions(story, relevance), host.functions);
  writeAnswers(answers.key("actions"), guessResults(story, relevance), host.actions);
  writeAnswers(answers.key("variables"), guessVariables(story, relevance), host.variables);
}

}  // namespace palaver
