#pragma once

#include <functional>
#include <memory>
#include <span>

#include "runtime/oracle.h"
#include "runtime/state.h"

namespace palaver {

// A function of the game's that stories may call. It gives a result, or refuses with the reason.
using HostFunction = std::function<Status(std::span<const Value> arguments, Value& result)>;

// Yarn's ways to pick from a line group or a node group.
enum class Saliency : uint8_t { First, Best, BestLeastRecentlySeen, RandomBestLeastRecentlySeen, Random };
inline constexpr Keywords<Saliency, 5> kSaliencyNames{
    {{"first", Saliency::First},
     {"best", Saliency::Best},
     {"best_least_recently_seen", Saliency::BestLeastRecentlySeen},
     {"random_best_least_recently_seen", Saliency::RandomBestLeastRecentlySeen},
     {"random", Saliency::Random}}};

// What every runner shares: the story, its state and the game's functions.
class Context {
 public:
  explicit Context(Random random) : story(std::make_shared<Story>()), state(*story, random) {}

  // The result lasts until the next evaluation. After a fault it means nothing.
  const Value& evaluate(Expression expression);
  // An empty condition holds.
  bool holds(Expression condition);
  // Whether a node's condition holds, and its one use, if it has only one, is still to come.
  bool isAvailable(Index node) {
    const Logic& logic = story->logicOf(node);
    return !(logic.once && state.mark(node).count > 0) && (logic.condition.empty() || holds(logic.condition));
  }
  // Faults if the value is not of the variable's type.
  void assign(Index variable, const Value& value, Place place);
  // Faults and gives kNone if there is none.
  Index findConversation(std::string_view key, Place place);

  // A variable's value, worked out if it is a smart one.
  const Value& valueOf(Index variable);

  void defineFunction(const FunctionSignature& signature, const HostFunction& function);
  [[nodiscard]] std::span<const FunctionSignature> signatures() const { return signatures_.items; }
  // "one", "few", "other" and so on.
  std::string pluralCategory(Index language, double number, bool ordinal);
  // While one of the game's functions runs, the story is in mid-step and must not be changed.
  [[nodiscard]] bool inHostFunction() const { return inHostFunction_; }

  // Only the first fault is kept. Whoever runs the story takes it.
  void fail(const char* code, Place place, const char* form, Parts parts = {});
  Diagnostic takeFault();
  void forgetFault() { fault.code = nullptr; }
  [[nodiscard]] bool failed() const { return fault.code != nullptr; }

  std::shared_ptr<const Story> story;
  State state;
  // In Story::languages: the translations to try, best first.
  std::vector<Index> translations;
  Oracle* oracle = nullptr;
  Saliency saliency = Saliency::RandomBestLeastRecentlySeen;
  // Its line and column take a reading of its file, so they wait for takeFault().
  struct Fault {
    // Null while there is none.
    const char* code = nullptr;
    Place place = 0;
    std::string message;
  };
  Fault fault;
  // Takes a language, a number and whether it is an ordinal. Without it, every language counts like English.
  std::unique_ptr<HostFunction> pluralRules;

 private:
  Value& push(Type type, double number = 0);
  Value& top() { return stack_[depth_ - 1]; }
  // Gives the number of ops to skip.
  Index apply(const Op& op);
  void applyBinary(const Op& op);
  void applyCall(const Op& op);
  Value callHost(const Op& op, std::span<const Value> arguments);
  Value callBuiltin(const Op& op, std::span<const Value> arguments);
  double roll(const Op& op, double from, double to, bool whole);
  Value convertToNumber(const Op& op, const Value& value);
  Value convertToBoolean(const Op& op, const Value& value);
  // Call before an evaluation within an evaluation, and lower nestedEvaluations_ after it. Faults at the limits.
  void nest(Place place);
  bool hasContent(std::string_view key);
  bool expect(const Value& value, Type type, const char* user, Place place);
  void checkResult(const Value& value, Place place);

  // Its values are reused, so that their strings keep their room.
  std::vector<Value> stack_;
  size_t depth_ = 0;
  size_t nestedEvaluations_ = 0;
  size_t nestedWork_ = 0;
  Named<FunctionSignature> signatures_;
  std::vector<std::unique_ptr<HostFunction>> functions_;
  TextStore functionNames_;
  bool inHostFunction_ = false;
};

}  // namespace palaver
