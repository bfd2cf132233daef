#include "formats/expression_parser.h"

#include <array>

#include "base/limits.h"

namespace palaver {
namespace {

struct Operator {
  char symbol[4];  // NOLINT(*-c-arrays)
  OpCode code;
  uint8_t precedence;
};

constexpr uint8_t kLogical = 1;
constexpr const char* kLastAnswer = "___?";

// A symbol comes before any shorter one that it starts with.
constexpr auto kOperators = std::to_array<Operator>({
    {"==", OpCode::Equal, 2},       {"!=", OpCode::NotEqual, 2},     {">=", OpCode::GreaterOrEqual, 3},
    {"<=", OpCode::LessOrEqual, 3}, {">", OpCode::Greater, 3},       {"<", OpCode::Less, 3},
    {"+", OpCode::Add, 4},          {"-", OpCode::Subtract, 4},      {"*", OpCode::Multiply, 5},
    {"/", OpCode::Divide, 5},       {"%", OpCode::Remainder, 5},     {"and", OpCode::And, kLogical},
    {"or", OpCode::Or, kLogical},   {"xor", OpCode::Xor, kLogical},  {"&&", OpCode::And, kLogical},
    {"||", OpCode::Or, kLogical},   {"^", OpCode::Xor, kLogical},    {"is", OpCode::Equal, 2},
    {"eq", OpCode::Equal, 2},       {"neq", OpCode::NotEqual, 2},    {"gte", OpCode::GreaterOrEqual, 3},
    {"gt", OpCode::Greater, 3},     {"lte", OpCode::LessOrEqual, 3}, {"lt", OpCode::Less, 3},
    {"–", OpCode::Subtract, 4},
});

const Operator* peekOperator(const Scanner& scanner) {
  const char first = scanner.peek();
  // These two close a Yarn command and a self-closing tag.
  if (scanner.at(">>") || scanner.at("/]")) return nullptr;
  for (const Operator& candidate : kOperators) {
    if (candidate.symbol[0] != first) continue;
    if (Scanner ahead = scanner; scanner.atNamePart() ? ahead.takeWord(candidate.symbol) : ahead.at(candidate.symbol))
      return &candidate;
  }
  return nullptr;
}

}  // namespace

Expression ExpressionParser::expression() {
  const Index first = nextIndex(story_.ops);
  binary(kLogical);
  return since(first, story_.ops);
}

Expression ExpressionParser::condition() {
  const Place place = scanner_.place();
  const Index first = expression().first;
  takeAsTruth(place);
  return since(first, story_.ops);
}

void ExpressionParser::takeAsTruth(Place place) {
  if (builder_.dialect == Dialect::Screenplay)
    builder_.addOp({OpCode::Builtin, 1, static_cast<Index>(Builtin::Truthy), place});
}

void ExpressionParser::binary(int loosest) {
  unary();
  const Operator* lastLogical = nullptr;
  while (!failed()) {
    scanner_.skipSpace();
    const Operator* found = peekOperator(scanner_);
    if (found == nullptr || found->precedence < loosest) return;
    const Place place = scanner_.place();
    scanner_.offset += std::strlen(found->symbol);
    if (found->precedence == kLogical) {
      if (lastLogical != nullptr && lastLogical->code != found->code && builder_.dialect != Dialect::Yarn) {
        return fail(place, "Add brackets to show whether {q} or {q} comes first.",
                    {lastLogical->symbol, found->symbol});
      }
      lastLogical = found;
      takeAsTruth(place);
    }
    const bool mayStopEarly = found->code == OpCode::And || found->code == OpCode::Or;
    const Index skip = nextIndex(story_.ops);
    if (mayStopEarly)
      builder_.addOp({found->code == OpCode::And ? OpCode::SkipIfFalse : OpCode::SkipIfTrue, 0, 0, place});
    binary(found->precedence + 1);
    if (found->precedence == kLogical) takeAsTruth(place);
    addBinary(found->code, place);
    if (mayStopEarly) story_.ops[skip].operand = nextIndex(story_.ops) - skip - 1;
  }
}

void ExpressionParser::addBinary(OpCode code, Place place) {
  const bool rounds = code == OpCode::Remainder && builder_.dialect == Dialect::Yarn;
  builder_.addOp({.code = code, .place = place, .number = rounds ? kOfWholeNumbers : 0});
}

void ExpressionParser::unary() {
  scanner_.skipSpace();
  const Place place = scanner_.place();
  if (depth_ > limits::kNesting) return fail(place, "This is past the limit of 200 levels of nesting.");
  if (builder_.isOverfull(place)) {
    errorPlace_ = place;
    return;
  }
  ++depth_;
  const bool negates = scanner_.take("-") || scanner_.take("–");
  if (negates || scanner_.take("!") || scanner_.takeWord("not")) {
    unary();
    if (!negates) takeAsTruth(place);
    builder_.addOp({.code = negates ? OpCode::Negate : OpCode::Not, .place = place});
  } else {
    operand();
  }
  --depth_;
}

bool ExpressionParser::screenplayOperand() {
  const Place place = scanner_.place();
  if (scanner_.take(kLastAnswer)) {
    sawVariable_ = true;
    builder_.addOp({.code = OpCode::Variable, .operand = lastAnswer(builder_, place), .place = place});
  } else if (scanner_.takeWord("nil")) {
    builder_.addConstant(Value::ofBoolean(false), place);
  } else if (isNameStart(scanner_.peek(1)) && scanner_.take(":")) {
    builder_.addString(scanner_.takeName(), place);
  } else {
    return false;
  }
  return true;
}

void ExpressionParser::operand() {
  if (builder_.dialect == Dialect::Screenplay && screenplayOperand()) return;
  const Place place = scanner_.place();
  const char first = scanner_.peek();
  if (first == '$') {
    builder_.addOp({.code = OpCode::Variable, .operand = variable(), .place = place});
  } else if (isDigit(first) || (first == '.' && isDigit(scanner_.peek(1)))) {
    number();
  } else if (const Quotes* quotes = scanner_.takeOpeningQuote()) {
    string(*quotes, place);
  } else if (scanner_.take("(")) {
    binary(kLogical);
    expectClosing(")");

  } else if (const std::string_view name = scanner_.takeName(); takeMember(name, place)) {
    return;
  } else if (name.empty()) {
    fail(place, "A value is missing here: a number, a string, true, false, a $variable or a function.");
  } else if (equalsIgnoringCase(name, "true") || equalsIgnoringCase(name, "false")) {
    builder_.addOp({.code = OpCode::Boolean, .place = place, .number = toLower(first) == 't' ? 1.0 : 0.0});
  } else {
    call(name, place);
  }
}

// Outside Yarn, `{Mr.Smith}` is prose, so a case counts only once a variable has shown this to be an expression.
bool ExpressionParser::takeMember(const std::string_view& enumName, Place place) {
  if (!(builder_.dialect == Dialect::Yarn || sawVariable_) || !isNameStart(scanner_.peek(1)) || !scanner_.take("."))
    return false;
  const size_t start = scanner_.offset - 1 - enumName.size();
  scanner_.takeName();
  story_.ops[builder_.addString(scanner_.from(start), place).first].code = OpCode::Member;
  return true;
}

void ExpressionParser::number() {
  const Place place = scanner_.place();
  const size_t start = scanner_.offset;
  while (isDigit(scanner_.peek()) || scanner_.peek() == '.') ++scanner_.offset;
  const std::optional<double> number = parseNumber(scanner_.from(start));
  if (!number) return fail(place, "{q} is not a number that can be stored.", {scanner_.from(start)});
  builder_.addOp({.code = OpCode::Number, .place = place, .number = *number});
}

void ExpressionParser::string(const Quotes& quotes, Place place) {
  // In speech JSON, `{“sighs”}` is prose.
  if (builder_.dialect == Dialect::Palaver && !sawVariable_ && quotes.opening[1] != '\0')
    return fail(place, "A string needs straight quotation marks, not curly ones.");
  std::string unescaped;
  for (; !scanner_.takeClosingQuote(quotes); ++scanner_.offset) {
    if (scanner_.atEnd()) return fail(place, "This string has no closing quotation mark.");
    if (scanner_.peek() == '\\' && (scanner_.peek(1) == *quotes.closing || scanner_.peek(1) == '\\')) ++scanner_.offset;
    unescaped += scanner_.peek();
  }
  builder_.addString(unescaped, place);
}

void ExpressionParser::call(const std::string_view& name, Place place) {
  scanner_.skipSpace();
  if (!scanner_.take("(")) {
    return fail(place, "{q} means nothing by itself. A variable starts with $, and a string needs quotes.", {name});
  }
  uint32_t count = 0;
  scanner_.skipSpace();
  if (scanner_.peek() != ')') {
    do {
      binary(kLogical);
      ++count;
    } while (!failed() && scanner_.take(","));
  }
  expectClosing(")");
  // Its arguments may not all be there.
  if (failed()) return;
  const Index builtin = findBuiltin(name);
  if (builtin == kNone) {
    builder_.addOp({OpCode::HostCall, count, builder_.intern(story_.functions, name), place});
  } else if (builtin <= static_cast<Index>(Builtin::VisitedCount) && count == 1 && asksOfOwnNode()) {
    // The visit that is under way has been counted, but Yarn counts it only at its end.
    builder_.addOp({OpCode::Builtin, 1, static_cast<Index>(Builtin::VisitedCount), place});
    builder_.addOp({.place = place, .number = 1});
    addBinary(builtin == static_cast<Index>(Builtin::Visited) ? OpCode::Greater : OpCode::Subtract, place);
  } else {
    builder_.addOp({OpCode::Builtin, count, builtin, place});
  }
}

bool ExpressionParser::asksOfOwnNode() const {
  return !builder_.memberName.empty() && story_.constantString({nextIndex(story_.ops) - 1, 1}) == builder_.memberName;
}

Index ExpressionParser::variable() {
  scanner_.skipSpace();
  const Place place = scanner_.place();
  const std::string_view name = scanner_.take("$") ? scanner_.takeName() : "";
  if (name.empty()) {
    fail(place, "A variable, such as $gold, should come here.");
    return kNone;
  }
  sawVariable_ = true;
  return builder_.intern(story_.variables, name);
}

Effect ExpressionParser::assignment() {
  scanner_.skipSpace();
  Effect effect{.kind = EffectKind::Set, .place = scanner_.place()};
  effect.variable = variable();
  scanner_.skipSpace();
  const Place place = scanner_.place();
  const Operator* compound = scanner_.peek(1) == '=' ? peekOperator(scanner_) : nullptr;
  const Index first = nextIndex(story_.ops);
  if (compound != nullptr && compound->code >= OpCode::Add && compound->code <= OpCode::Remainder) {
    scanner_.offset += 2;
    builder_.addOp({.code = OpCode::Variable, .operand = effect.variable, .place = effect.place});
    binary(kLogical);
    addBinary(compound->code, place);
  } else if (compound == nullptr && (scanner_.take("=") || scanner_.takeWord("to"))) {
    binary(kLogical);
  } else {
    fail(place, "One of =, +=, -=, *=, /= or %= should follow the variable.");
  }
  effect.value = since(first, story_.ops);
  return effect;
}

void ExpressionParser::expectClosing(const char* closing) {
  scanner_.skipSpace();
  if (failed() || (closing == nullptr ? scanner_.atEnd() : scanner_.take(closing))) return;
  if (scanner_.peek() == '=') return fail(scanner_.place(), "Write == to compare two values.");
  if (closing == nullptr) return fail(scanner_.place(), "An operator is missing before {q}.", {scanner_.rest()});
  fail(scanner_.place(), "An operator or {q} should come here.", {closing});
}

void ExpressionParser::fail(Place place, const char* form, const Parts& parts) {
  if (!failed()) {
    errorPlace_ = place;
    error_ = fill(form, parts);
  }
}

bool ExpressionParser::report() {
  if (!error_.empty()) builder_.diagnostics.error("expression-syntax", errorPlace_, "{}", {error_});
  return !failed();
}

bool ExpressionParser::finish() {
  expectClosing(nullptr);
  return report();
}

Index lastAnswer(StoryBuilder& builder, Place place) {
  builder.declareVariable(kLastAnswer, {}, place);
  const Index variable = builder.story.variables.find(kLastAnswer);
  builder.story.variables[variable].isInternal = true;
  return variable;
}

Expression readCondition(const Scanner& text, StoryBuilder& builder) {
  Scanner scanner = text;
  ExpressionParser parser(scanner, builder);
  const Expression condition = parser.condition();
  return parser.finish() ? builder.checked(condition, Type::Boolean) : Expression{};
}

void readAssignment(const Scanner& text, StoryBuilder& builder) {
  Scanner scanner = text;
  ExpressionParser parser(scanner, builder);
  const Effect effect = parser.assignment();
  if (parser.finish()) builder.addEffect(effect);
}

}  // namespace palaver
