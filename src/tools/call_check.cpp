#include "tools/call_check.h"

#include <algorithm>

#include "base/spelling.h"
#include "tools/finding.h"
#include "tools/playtest/proving/cells.h"

namespace palaver {
namespace {

using Parameter = HostValues::Parameter;

class CallChecker {
 public:
  CallChecker(const Story& story, const HostValues& host, Diagnostics& diagnostics)
      : story_(story), host_(host), diagnostics_(diagnostics) {}

  void checkAction(const Effect& action) {
    const std::string_view name = nameOf(action, story_);
    const Index declared = host_.actionSignatures.find(name);
    if (declared == kNone && name != kWaitAction) {
      const bool isListed = name.empty() || story_.settings.listsActions || !host_.listsEveryCall;
      return isListed ? void() : checkSpelling(name, action.place, false);
    }
    std::vector<Expression> arguments;
    for (const Word& word : action.parts.of(story_.words).subspan(1)) arguments.push_back(word.value);
    const std::optional<std::string_view> quoted =
        arguments.empty() ? std::nullopt : story_.constantString(arguments[0]);
    const std::vector<Parameter> seconds{{quoted && parseNumber(*quoted) ? Type::String : Type::Number}};
    checkArguments(quote(name), declared == kNone ? seconds : host_.actionSignatures[declared].parameters, arguments,
                   action.place);
  }

  void checkFunction(Index index) {
    const Op& call = story_.ops[index];
    const std::string_view name = story_.view(story_.functions[call.operand].name);
    const Index declared = host_.functionSignatures.find(name);
    if (declared == kNone) return checkSpelling(name, call.place, true);
    std::vector<Expression> arguments(call.count);
    for (Index end = index, left = call.count; left > 0; end = arguments[left].first) {
      const Index first = startOfOperand(story_, end - 1);
      arguments[--left] = {first, end - first};
    }
    checkArguments(join({name, "()"}), host_.functionSignatures[declared].parameters, arguments, call.place);
  }

 private:
  // A name need not be listed, but one that is nearly a listed one is a slip.
  void checkSpelling(std::string_view name, Place place, bool isFunction) {
    const Named<HostValues::Entry>& results = isFunction ? host_.functions : host_.actions;
    if (results.find(name) != kNone) return;
    NearestName nearest(name);
    for (const HostValues::Entry& listed : results.items) nearest.consider(listed.name);
    for (const HostValues::Signature& listed : (isFunction ? host_.functionSignatures : host_.actionSignatures).items)
      nearest.consider(listed.name);
    if (nearest.best().empty() && !host_.listsEveryCall) return;
    diagnostics_.add(nearest.best().empty() ? Severity::Warning : Severity::Error,
                     isFunction ? "unknown-function" : "unknown-action", place, "{} is not among the {} of {}.{?}",
                     {isFunction ? join({name, "()"}) : quote(name), isFunction ? "functions" : "commands",
                      host_.listsEveryCall ? "the project's definitions" : R"("host")", nearest.best()});
  }

  // None if it is not known before playing.
  [[nodiscard]] Type typeOf(Expression expression) const {
    for (; story_.ops[expression.end() - 1].code == OpCode::Add; --expression.count) {
    }
    const Op& op = story_.ops[expression.end() - 1];
    if (op.code == OpCode::Variable) return story_.variables[op.operand].initial.type;
    if (op.code != OpCode::HostCall) return signatureOf(op).gives;
    const std::string_view name = story_.view(story_.functions[op.operand].name);
    const Index listed = host_.functions.find(name);
    const Index declared = host_.functionSignatures.find(name);
    if (listed == kNone) return declared == kNone ? Type::None : host_.functionSignatures[declared].result;
    const std::vector<Value>& values = host_.functions[listed].values;
    const bool areAlike =
        std::ranges::all_of(values, [&](const Value& value) { return value.type == values.front().type; });
    return areAlike ? values.front().type : Type::None;
  }

  void checkArguments(const std::string& callee, std::span<const Parameter> parameters,
                      std::span<const Expression> arguments, Place place) {
    const auto fewest =
        static_cast<size_t>(std::ranges::find_if(parameters, &Parameter::isOptional) - parameters.begin());
    const bool isOpen = !parameters.empty() && parameters.back().repeats;
    if (arguments.size() < fewest || (arguments.size() > parameters.size() && !isOpen)) {
      const auto count = [](size_t number) { return formatNumber(static_cast<double>(number)); };
      const size_t most = isOpen ? fewest : parameters.size();
      const std::string range = isOpen ? "at least " : (fewest < most ? fill("{} to ", {count(fewest)}) : "");
      return diagnostics_.error(
          "wrong-arguments", place, "{} takes {}{} argument{}, not {}.",
          {callee, range, count(most), fewest == 1 && most == 1 ? "" : "s", count(arguments.size())});
    }
    for (size_t index = 0; index < arguments.size(); ++index) {
      const Parameter& parameter = parameters[std::min(index, parameters.size() - 1)];
      const Type type = typeOf(arguments[index]);
      const Value value = story_.constantValue(arguments[index]);
      if (type == Type::None || accepts(parameter, type, value)) continue;
      std::vector<std::string> wanted;
      NearestName nearest(value.text);
      for (const Value& allowed : parameter.values) {
        wanted.push_back(literalFor(allowed));
        if (allowed.type == Type::String && value.type == Type::String) nearest.consider(allowed.text);
      }
      if (wanted.empty()) wanted.emplace_back(describe(parameter.type));
      diagnostics_.error("wrong-arguments", story_.placeOf(arguments[index]),
                         "Argument {} of {} should be {}, not {}.{?}",
                         {formatNumber(static_cast<double>(index + 1)), callee, listOf(wanted, "or"),
                          value.type == Type::None ? std::string(describe(type)) : literalFor(value), nearest.best()});
    }
  }

  static bool accepts(const Parameter& parameter, Type type, const Value& value) {
    if (parameter.values.empty()) return parameter.type == Type::None || parameter.type == type;
    return std::ranges::any_of(parameter.values, [&](const Value& allowed) {
      return value.type == Type::None ? allowed.type == type : allowed == value;
    });
  }

  const Story& story_;
  const HostValues& host_;
  Diagnostics& diagnostics_;
};

}  // namespace

void checkCalls(const Story& story, const HostValues& host, Diagnostics& diagnostics) {
  CallChecker checker(story, host, diagnostics);
  for (const Effect& effect : story.effects) {
    if (effect.kind == EffectKind::Action) checker.checkAction(effect);
  }
  for (Index index = 0; index < story.ops.size(); ++index) {
    if (story.ops[index].code == OpCode::HostCall) checker.checkFunction(index);
  }
}

}  // namespace palaver
