#include "formats/type_checker.h"

namespace palaver {
namespace {

// A type, or a set of things that must share one. The first terms stand for the values of Type, where None fits
// anything and is checked while playing. One term for each variable follows.
using Term = Index;
constexpr Term kAny = 0;
constexpr Term kFirstVariable = 4;

constexpr Term termOf(Type type) { return static_cast<Term>(type); }

class TypeChecker {
 public:
  TypeChecker(Story& story, Diagnostics& diagnostics) : story_(story), diagnostics_(diagnostics) {
    for (Term term = 0; term < kFirstVariable; ++term) parents_.push_back(term);
    for (const Variable& variable : story.variables.items) {
      parents_.push_back(variable.declared ? termOf(variable.initial.type) : nextIndex(parents_));
      if (variable.declared) declared_.add(variable.name, 0);
    }
  }

  void check(const TypeDemand& demand) {
    dialect_ = demand.dialect;
    stack_.assign(1, kAny);
    for (const Op& op : demand.expression.of(story_.ops)) apply(op);
    const Term value = stack_.back();
    if (!unify(value, termOf(demand.type))) {
      mismatch(story_.placeOf(demand.expression), {"This should be ", describe(demand.type)}, value);
    }
    if (demand.variable == kNone) return;
    const Term variable = use(demand.variable, demand.place);
    if (find(value) == kAny) takingAny_.push_back(variable);
    if (!unify(variable, value)) {
      mismatch(demand.place, {"$", story_.variables[demand.variable].name, " holds ", nameOf(variable)}, value);
    }
  }

  void finish() {
    for (const auto& [term, place] : sums_) {
      if (find(term) == termOf(Type::Boolean)) mismatch(place, {"\"+\" needs numbers or strings"}, term);
    }
    // A variable that nothing but truthy() says anything of is a flag, and so starts as false.
    for (const Term term : takingAny_) {
      if (find(term) >= kFirstVariable) parents_[find(term)] = kAny;
    }
    for (const Term term : tested_) unify(term, termOf(Type::Boolean));
    for (Index index = 0; index < story_.variables.items.size(); ++index) {
      const Term term = find(kFirstVariable + index);
      if (term < kFirstVariable) story_.variables[index].initial.type = static_cast<Type>(term);
    }
  }

 private:
  Term find(Term term) {
    while (parents_[term] != term) term = parents_[term] = parents_[parents_[term]];
    return term;
  }

  bool unify(Term a, Term b) {
    a = find(a);
    b = find(b);
    if (a == b || a == kAny || b == kAny) return true;
    if (a < b) std::swap(a, b);
    if (a < kFirstVariable) return false;
    parents_[a] = b;
    return true;
  }

  std::string_view nameOf(Term term) { return describe(static_cast<Type>(find(term))); }

  void mismatch(Place place, Message wanted, Term found) {
    diagnostics_.error("type-mismatch", place, {join(wanted), ", not ", nameOf(found), "."});
  }

  Term use(Index index, Place place) {
    const Variable& variable = story_.variables[index];
    if (story_.listsVariables && !variable.declared && dialect_ != Dialect::Yarn) {
      diagnostics_.error("unknown-variable", place,
                         {"$", variable.name, R"( is not among the story's "variables".)",
                          diagnostics_.suggest(declared_, variable.name)});
    }
    return kFirstVariable + index;
  }

  Term pop() {
    const Term term = stack_.back();
    stack_.pop_back();
    return term;
  }

  // Replaces `count` operands of one type by a result.
  void takeAndGive(uint32_t count, Type operand, Type result, std::string_view name, Place place) {
    for (; count > 0; --count) {
      const Term term = pop();
      if (!unify(term, termOf(operand))) mismatch(place, {quote(name), " needs ", describe(operand)}, term);
    }
    stack_.push_back(termOf(result));
  }

  void applyOperator(const Op& op, uint32_t count, Type operand, Type result) {
    takeAndGive(count, operand, result, symbolOf(op.code), op.place);
  }

  // Takes two operands that must be alike, and returns their type.
  Term takePair(const Op& op) {
    const Term right = pop();
    const Term left = pop();
    if (unify(left, right)) return find(left) == kAny ? right : left;
    diagnostics_.error("type-mismatch", op.place,
                       {quote(symbolOf(op.code)), " cannot take ", nameOf(left), " and ", nameOf(right),
                        ". Convert one with string() or number()."});
    return kAny;
  }

  void applyBuiltin(const Op& op) {
    const BuiltinSignature& builtin = kBuiltins[op.operand];
    if (op.count < builtin.fewestArguments || op.count > builtin.mostArguments) {
      const bool isRange = builtin.mostArguments != builtin.fewestArguments;
      diagnostics_.error(
          "argument-count", op.place,
          {builtin.name, "() takes ", formatNumber(builtin.fewestArguments),
           isRange ? " or " + formatNumber(builtin.mostArguments) : "",
           builtin.mostArguments == 1 ? " argument" : " arguments", ", not ", formatNumber(op.count), "."});
    }
    if (op.operand == static_cast<Index>(Builtin::Truthy)) tested_.push_back(stack_.back());
    takeAndGive(op.count, builtin.argument, builtin.result, builtin.name, op.place);
  }

  void apply(const Op& op) {
    switch (op.code) {
      case OpCode::Number: return stack_.push_back(termOf(Type::Number));
      case OpCode::Boolean: return stack_.push_back(termOf(Type::Boolean));
      case OpCode::String: return stack_.push_back(termOf(Type::String));
      case OpCode::Variable: return stack_.push_back(use(op.operand, op.place));
      case OpCode::Not: return applyOperator(op, 1, Type::Boolean, Type::Boolean);
      case OpCode::Negate: return applyOperator(op, 1, Type::Number, Type::Number);
      case OpCode::Add:
        stack_.push_back(takePair(op));
        if (find(stack_.back()) >= termOf(Type::Boolean)) sums_.push_back({stack_.back(), op.place});
        return;
      case OpCode::Subtract:
      case OpCode::Multiply:
      case OpCode::Divide:
      case OpCode::Remainder: return applyOperator(op, 2, Type::Number, Type::Number);
      case OpCode::Less:
      case OpCode::LessOrEqual:
      case OpCode::Greater:
      case OpCode::GreaterOrEqual: return applyOperator(op, 2, Type::Number, Type::Boolean);
      case OpCode::Equal:
      case OpCode::NotEqual: takePair(op); return stack_.push_back(termOf(Type::Boolean));
      case OpCode::And:
      case OpCode::Or:
      case OpCode::Xor: return applyOperator(op, 2, Type::Boolean, Type::Boolean);
      case OpCode::SkipIfFalse:
      case OpCode::SkipIfTrue: return;
      case OpCode::Join: return takeAndGive(op.count, Type::None, Type::String, "", op.place);
      case OpCode::Builtin: return applyBuiltin(op);
      case OpCode::HostCall: return takeAndGive(op.count, Type::None, Type::None, "", op.place);
    }
  }

  struct Sum {
    Term term;
    Place place;
  };

  Story& story_;
  Diagnostics& diagnostics_;
  Dialect dialect_ = Dialect::Palaver;
  std::vector<Term> parents_;
  std::vector<Term> stack_;
  // Sums that may yet turn out to be of booleans.
  std::vector<Sum> sums_;
  std::vector<Term> takingAny_;
  std::vector<Term> tested_;
  NameIndex declared_;
};

}  // namespace

void checkTypes(Story& story, const std::vector<TypeDemand>& demands, Diagnostics& diagnostics) {
  TypeChecker checker(story, diagnostics);
  for (const TypeDemand& demand : demands) checker.check(demand);
  checker.finish();
}

}  // namespace palaver
