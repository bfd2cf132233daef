#include "formats/type_checker.h"

#include "formats/formula_checker.h"
#include "formats/type_terms.h"

namespace palaver {
namespace {

constexpr Keywords<Type, 3> kYarnTypes{{{"number", Type::Number}, {"string", Type::String}, {"bool", Type::Boolean}}};

class TypeChecker {
 public:
  TypeChecker(Story& story, const TypeFacts& facts, Diagnostics& diagnostics)
      : story_(story),
        enums_(facts.enums),
        diagnostics_(diagnostics),
        hasDefinitions_(facts.hasDefinitions),
        terms_(facts.enums) {
    for (const Variable& variable : story.variables.items) {
      variables_.push_back(
          {variable.declared && variable.formula.empty() ? termOf(variable.initial.type) : terms_.unknown()});
      if (variable.declared) addName(declared_, story.view(variable.name));
    }
    for (const FunctionSignature& signature : facts.functions) define(signature);
    for (const TypeAnnotation& annotation : facts.annotations) annotate(annotation);
  }

  void check(const TypeDemand& demand) {
    dialect_ = demand.dialect;
    stack_.clear();
    stack_.push_back(kAny);
    for (Index index = demand.expression.first; index < demand.expression.end(); ++index) apply(story_.ops[index]);
    const Term value = stack_.back();
    if (!terms_.unify(terms_.plain(value), termOf(demand.type))) {
      mismatch(story_.placeOf(demand.expression), value, "This should be {}", {describe(demand.type)});
    }
    if (demand.variable == kNone) return;
    const Term variable = use(demand.variable, demand.place);
    if (terms_.isAny(value)) open_.push_back(variable);
    if (!terms_.unify(variable, value)) {
      mismatch(demand.place, value, "${} holds {}",
               {story_.view(story_.variables[demand.variable].name), terms_.nameOf(variable)});
    }
  }

  void finish() {
    // A case that only one enum has may settle the type of one that several have.
    for (const Pending& member : members_) inferEnum(member);
    for (const Pending& member : members_) resolveCase(member);
    for (const Pending& sum : sums_) {
      const bool adds = terms_.typeOf(sum.term) != Type::Boolean && terms_.enumOf(sum.term) == nullptr;
      if (!adds) mismatch(sum.op->place, sum.term, R"("+" needs numbers or strings)");
    }
    for (const Term term : open_) terms_.leaveOpen(term);
    // A variable that nothing but truthy() says anything of is a flag, and so starts as false.
    for (const Term term : tested_) terms_.unify(term, termOf(Type::Boolean));
    const bool typesAreSound = !diagnostics_.hasErrors();
    for (Index index = 0; index < variables_.size(); ++index) {
      Variable& variable = story_.variables[index];
      const auto [term, firstInYarn] = variables_[index];
      variable.initial.type = terms_.typeOf(term);
      if (const EnumType* type = terms_.enumOf(term); type != nullptr && typesAreSound) {
        variable.cases = type->inStory;
        variable.initial = story_.cases[variable.cases.first].value;
      }
      if (terms_.isKnown(term) || firstInYarn == kNone || !typesAreSound) continue;
      const std::string_view name = story_.view(variable.name);
      diagnostics_.error("unknown-type", firstInYarn,
                         "Nothing shows what type ${} is. Declare it, as in <<declare ${} = 0>>.{?}",
                         {name, name, diagnostics_.suggest(declared_, name)});
    }
  }

 private:
  struct VariableTerm {
    Term term;
    Place firstInYarn = kNone;
  };
  struct Function {
    std::string_view name;
    // kNone until the game's signature or the first call in Yarn sets them.
    Term result = kNone;
    std::vector<Term> parameters;
    bool isDefined = false;
    bool isTyped = false;
  };
  // A check that has to wait until every use is known.
  struct Pending {
    Term term;
    Op* op;
  };

  void define(const FunctionSignature& signature) {
    Function& function = functions_.named(signature.name);
    function.isDefined = true;
    function.isTyped = signature.isTyped;
    if (!signature.isTyped) return;
    function.result = termOf(signature.result);
    for (const Type parameter : signature.parameters) function.parameters.push_back(termOf(parameter));
  }

  void annotate(const TypeAnnotation& annotation) {
    const Index named = enums_.find(annotation.typeName);
    Term term = named == kNone ? kNone : TypeTerms::ofEnum(named);
    for (const auto [word, type] : kYarnTypes) {
      if (equalsIgnoringCase(annotation.typeName, word)) term = termOf(type);
    }
    if (term != kNone) {
      terms_.unify(variables_[annotation.variable].term, term);
      return;
    }
    diagnostics_.error("unknown-type", annotation.place, "{q} is not number, string, bool or an enum.{?}",
                       {annotation.typeName, diagnostics_.suggest(enums_.names, annotation.typeName)});
  }

  void mismatch(Place place, Term found, const char* form, const Parts& wanted = {}) {
    diagnostics_.error("type-mismatch", place, "{}, not {}.", {fill(form, wanted), terms_.nameOf(found)});
  }

  Term use(Index index, Place place) {
    const Variable& variable = story_.variables[index];
    if (dialect_ == Dialect::Yarn) {
      variables_[index].firstInYarn = std::min(variables_[index].firstInYarn, place);
    } else if (story_.settings.listsVariables && !variable.declared) {
      const std::string_view name = story_.view(variable.name);
      diagnostics_.error("unknown-variable", place, R"(${} is not among the story's "variables".{?})",
                         {name, diagnostics_.suggest(declared_, name)});
    }
    return variables_[index].term;
  }

  Term pop() {
    const Term term = stack_.back();
    stack_.pop_back();
    return term;
  }

  // Replaces an op's operands by its result.
  void applySignature(Op& op) {
    const OpSignature signature = signatureOf(op);
    if (signature.takesAlike) {
      const Term operands = takePair(op, signature.symbol);
      stack_.push_back(signature.gives == Type::None ? operands : termOf(signature.gives));
      if (signature.gives == Type::None && operands != termOf(Type::Number)) sums_.push_back({operands, &op});
      return;
    }
    for (uint32_t count = signature.operands; count > 0; --count) {
      const Term term = pop();
      if (!terms_.unify(terms_.plain(term), termOf(signature.takes)))
        mismatch(op.place, term, "{q} needs {}", {signature.symbol, describe(signature.takes)});
    }
    stack_.push_back(termOf(signature.gives));
  }

  // Takes two operands that must be alike, and returns their type.
  Term takePair(const Op& op, const char* symbol) {
    const Term right = pop();
    const Term left = pop();
    if (terms_.unify(left, right)) return terms_.isAny(left) ? right : left;
    diagnostics_.error("type-mismatch", op.place, "{q} cannot take {} and {}. Convert one with string() or number().",
                       {symbol, terms_.nameOf(left), terms_.nameOf(right)});
    return kAny;
  }

  void checkCount(const Op& op, const std::string_view& name, uint32_t fewest, uint32_t most) {
    if (op.count >= fewest && op.count <= most) return;
    diagnostics_.error("argument-count", op.place, "{}() takes {}{}{}, not {}.",
                       {name, formatNumber(fewest), most > fewest ? fill(" or {}", {formatNumber(most)}) : "",
                        most == 1 ? " argument" : " arguments", formatNumber(op.count)});
  }

  void applyBuiltin(Op& op) {
    const BuiltinSignature& builtin = kBuiltins[op.operand];
    checkCount(op, builtin.name, builtin.fewestArguments, builtin.mostArguments);
    if (op.operand == static_cast<Index>(Builtin::Truthy)) tested_.push_back(stack_.back());
    applySignature(op);
  }

  void applyHostCall(Op& op) {
    Function& function = functions_.named(story_.view(story_.functions[op.operand].name));
    if (!function.isTyped && dialect_ != Dialect::Yarn) return applySignature(op);
    if (function.result == kNone) {
      function.result = terms_.unknown();
      // What a defined function returns is checked while playing, if nothing shows it here.
      if (function.isDefined) open_.push_back(function.result);
      while (!hasDefinitions_ && function.parameters.size() < op.count) function.parameters.push_back(terms_.unknown());
    }
    if (function.isTyped || !hasDefinitions_)
      checkCount(op, function.name, nextIndex(function.parameters), nextIndex(function.parameters));
    for (uint32_t index = op.count; index-- > 0;) {
      const Term given = pop();
      // With no signature to go by, cases of different enums of strings may well both be meant as strings.
      const Term argument = function.isTyped || terms_.typeOf(given) == Type::String ? terms_.plain(given) : given;
      if (index >= function.parameters.size() || terms_.unify(argument, function.parameters[index])) continue;
      mismatch(op.place, given, "{}() needs {}", {function.name, terms_.nameOf(function.parameters[index])});
    }
    stack_.push_back(function.result);
  }

  [[nodiscard]] std::string_view memberOf(const Op& op) const { return story_.view(story_.strings[op.operand]); }
  [[nodiscard]] std::string_view caseNameOf(const Op& op) const {
    return memberOf(op).substr(memberOf(op).find('.') + 1);
  }

  void applyMember(Op& op) {
    const std::string_view name = upTo(memberOf(op), ".");
    const Index named = enums_.find(name);
    if (named == kNone && !name.empty()) {
      diagnostics_.error("unknown-case", op.place, "There is no enum {}.{?}",
                         {name, diagnostics_.suggest(enums_.names, name)});
      return stack_.push_back(kAny);
    }
    stack_.push_back(named == kNone ? terms_.unknown() : TypeTerms::ofEnum(named));
    members_.push_back({stack_.back(), &op});
  }

  // The enum with a case of this name. kNone if there is none, and one less if there are several.
  [[nodiscard]] Index ownerOf(const std::string_view& name) const {
    Index owner = kNone;
    for (Index index = 0; index < enums_.items.size(); ++index) {
      if (enums_[index].cases.find(name) != kNone) owner = owner == kNone ? index : kNone - 1;
    }
    return owner;
  }

  void inferEnum(const Pending& member) {
    const Index owner = terms_.isKnown(member.term) ? kNone : ownerOf(caseNameOf(*member.op));
    if (owner < enums_.items.size()) terms_.unify(member.term, TypeTerms::ofEnum(owner));
  }

  void resolveCase(const Pending& member) {
    Op& op = *member.op;
    const std::string_view name = caseNameOf(op);
    const EnumType* type = terms_.enumOf(member.term);
    const Index found = type == nullptr ? kNone : type->cases.find(name);
    if (found != kNone) {
      const Value& value = type->cases[found].value;
      op.code = value.type == Type::String ? OpCode::String : OpCode::Number;
      op.number = value.number;
      story_.strings[op.operand] = story_.pool.add(value.text);
    } else if (type != nullptr) {
      diagnostics_.error("unknown-case", op.place, "{} has no case {}.{?}",
                         {type->name, name, diagnostics_.suggest(type->cases.names, name)});
    } else if (terms_.isKnown(member.term)) {
      diagnostics_.error("type-mismatch", op.place, "This should be {}, not an enum's case.",
                         {terms_.nameOf(member.term)});
    } else if (ownerOf(name) == kNone) {
      diagnostics_.error("unknown-case", op.place, "No enum has a case {}.", {name});
    } else {
      diagnostics_.error("ambiguous-case", op.place,
                         "Several enums have a case {}. Put the enum's name before the dot.", {name});
    }
  }

  void apply(Op& op) {
    switch (op.code) {
      case OpCode::Variable: return stack_.push_back(use(op.operand, op.place));
      case OpCode::Member: return applyMember(op);
      // The And or the Or that follows checks the same operand.
      case OpCode::SkipIfFalse:
      case OpCode::SkipIfTrue: return;
      case OpCode::Builtin: return applyBuiltin(op);
      case OpCode::HostCall: return applyHostCall(op);
      default: return applySignature(op);
    }
  }

  Story& story_;
  const Named<EnumType>& enums_;
  Diagnostics& diagnostics_;
  bool hasDefinitions_;
  TypeTerms terms_;
  Dialect dialect_ = Dialect::Palaver;
  std::vector<VariableTerm> variables_;
  NameMap declared_;
  Named<Function> functions_;
  std::vector<Term> stack_;
  std::vector<Pending> sums_;
  std::vector<Pending> members_;
  // Those that take a value from the game, and those that truthy() looks at.
  std::vector<Term> open_;
  std::vector<Term> tested_;
};

}  // namespace

void checkTypes(Story& story, const TypeFacts& facts, Diagnostics& diagnostics) {
  TypeChecker checker(story, facts, diagnostics);
  // Declarations go first, so that a use which disagrees is the one that is blamed.
  for (Index index = 0; index < story.variables.items.size(); ++index) {
    const Variable& variable = story.variables[index];
    if (!variable.formula.empty()) checker.check({variable.formula, Type::None, Dialect::Yarn, index, variable.place});
  }
  for (const TypeDemand& demand : facts.demands) checker.check(demand);
  checker.finish();
  checkFormulas(story, diagnostics);
}

}  // namespace palaver
