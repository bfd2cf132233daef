#include "formats/screenplay/screenplay_reader.h"

#include "base/limits.h"
#include "formats/expression_parser.h"
#include "formats/screenplay/parser.h"
#include "formats/text_parser.h"

namespace palaver {
namespace {

using screenplay::Kind;
using screenplay::Statement;

class Lowering {
 public:
  Lowering(const screenplay::Script& script, StoryBuilder& builder)
      : script_(script), builder_(builder), story_(builder.story), tail_(builder.addNodes(1).first) {}

  void run() {
    builder_.conversation().start = tail_;
    builder_.node(tail_).place = builder_.conversation().place;
    for (const Statement& statement : script_.statements) {
      if (statement.kind != Kind::Speakers) continue;
      for (Scanner name : partsOf(statement))
        addName(cast_, name.rest(), builder_.useCharacter(name.rest(), name.place()));
    }
    for (const Statement& statement : script_.statements) {
      if (blocks_.size() > limits::kNesting || builder_.isOverfull(statement.place)) break;
      if (!statement.isBroken || (statement.kind >= Kind::If && statement.kind <= Kind::End)) lower(statement);
    }
    settleDirections();
    if (blocks_.size() > limits::kNesting) {
      return error("too-deep", blocks_.back().place, "This is past the limit of 200 levels of nesting.");
    }
    for (const Block& block : blocks_) error("screenplay-syntax", block.place, R"(This block has no "end".)");
  }

 private:
  struct Block {
    // The latest condition, or kNone after `else`.
    Index test;
    Index exit;
    bool loops;
    Place place;
  };

  void lower(const Statement& statement) {
    switch (statement.kind) {
      case Kind::Speakers: return;
      case Kind::Leavable: return builder_.setLeavable(partsOf(statement).front().rest(), statement.place);
      case Kind::Speaker:
      case Kind::Got:
      case Kind::With:
      case Kind::Scene: return direct(statement);
      case Kind::Says:
      case Kind::Asks: return speak(statement);
      default: settleDirections();
    }
    if (statement.kind >= Kind::If && statement.kind <= Kind::End) {
      // Which way the story came is known only while playing.
      named_.reset();
      return statement.kind <= Kind::Until ? openBlock(statement) : continueBlock(statement);
    }
    const Index node = append(statement.place);
    if (statement.kind == Kind::Jump) {
      return builder_.link(node, {.kind = LinkKind::Jump,
                                  .key = builder_.addString(statement.name, statement.namePlace),
                                  .place = statement.namePlace});
    }
    name(node, statement, statement.source);
    const Index first = nextIndex(story_.effects);
    if (statement.kind == Kind::Action) {
      addAction(statement);
    } else {
      readAssignment(partsOf(statement).front(), builder_);
    }
    builder_.logic(node).onEnter = since(first, story_.effects);
  }

  void addAction(const Statement& statement) {
    const Index first = nextIndex(story_.words);
    if (!statement.name.empty()) {
      story_.words.push_back({builder_.addString(statement.name, statement.namePlace), builder_.keep(statement.name)});
      for (const Scanner& argument : partsOf(statement)) story_.words.push_back({valueOf(argument)});
    }
    builder_.addEffect({.kind = EffectKind::Action, .parts = since(first, story_.words), .place = statement.namePlace});
  }

  // Directions in a row are one step, which the line after them takes as its own.
  void direct(const Statement& statement) {
    Direction direction{
        .kind = DirectionKind::Background, .name = builder_.keep(statement.name), .place = statement.namePlace};
    if (statement.kind == Kind::Speaker) {
      named_ = findName(cast_, statement.name);
      if (*named_ == kNone) {
        error("unknown-speaker", statement.place, "{q} is not among the speakers %w(…).{?}",
              {statement.name, builder_.diagnostics.suggest(cast_, statement.name)});
      }

    } else if (statement.kind != Kind::Scene) {
      direction.kind = statement.kind == Kind::Got ? DirectionKind::Face : DirectionKind::PassingFace;
      if (!named_)
        error("unknown-speaker", statement.place, "Say whose face this is, as in Name; {}", {statement.source});
    }
    if (statement.kind != Kind::Scene) {
      direction.character = named_.value_or(kNone);
      if (direction.character == kNone) return;
    }
    if (directing_ == nullptr) {
      directing_ = &statement;
      firstDirection_ = nextIndex(story_.directions);
    }
    if (statement.kind == Kind::Speaker) return builder_.addDefaultSpeaker(direction.character, statement.place);
    story_.directions.push_back(direction);
  }

  void giveDirections(Index node) {
    if (directing_ == nullptr) return;
    builder_.logic(node).onEnter = {nextIndex(story_.effects), 1};
    builder_.addStageEffect(firstDirection_, directing_->place);
    directing_ = nullptr;
  }

  // For directions that no line follows.
  void settleDirections() {
    if (directing_ == nullptr) return;
    const Index node = append(directing_->place);
    name(node, *directing_, directing_->source);
    giveDirections(node);
  }

  void speak(const Statement& statement) {
    const Index node = append(statement.place);
    const std::span<const Scanner> parts = partsOf(statement);
    builder_.node(node).speaker = kDefaultSpeaker;
    giveDirections(node);
    readNodeText(node, parts.front(), builder_);
    name(node, statement, story_.textOf(node));
    if (statement.kind != Kind::Asks) return;

    const Place place = statement.place;
    append(place);
    const Index given = statement.parts.count / 2;
    const Index first = builder_.addResponses(node, given == 0 ? 2 : given);
    if (given == 0) {
      answer(first, {"Yes", place}, builder_.addConstant(Value::ofBoolean(true), place));
      answer(first + 1, {"No", place}, builder_.addConstant(Value::ofBoolean(false), place));
    }
    for (Index index = 0; index < given; ++index) {
      const Scanner& label = parts[(2 * index) + 1];
      const Scanner& value = parts[(2 * index) + 2];
      answer(first + index, label,
             value.text().data() == nullptr ? builder_.addString(label.rest(), place) : valueOf(value));
    }
  }

  void answer(Index response, Scanner label, const Expression& value) {
    const Place place = label.place();
    readNodeText(response, label, builder_);
    builder_.nameResponse(response, place);
    builder_.node(response).next = tail_;
    builder_.logic(response).onEnter = {nextIndex(story_.effects), 1};
    builder_.addEffect({.variable = lastAnswer(builder_, place), .value = value, .place = place});
  }

  void openBlock(const Statement& statement) {
    const Index exit = builder_.addNodes(1).first;
    builder_.node(exit).place = statement.place;
    blocks_.push_back({append(statement.place), exit, statement.kind >= Kind::While, statement.place});
    addTest(statement);
  }

  // Makes the tail the open block's condition.
  void addTest(const Statement& statement) {
    blocks_.back().test = tail_;
    builder_.logic(tail_).hasOtherwise = true;
    builder_.logic(tail_).otherwise = blocks_.back().exit;
    if (statement.isBroken) return;
    Expression condition = readCondition(partsOf(statement).front(), builder_);
    if (!condition.empty() && (statement.kind == Kind::Unless || statement.kind == Kind::Until)) {
      builder_.addOp({.code = OpCode::Not, .place = statement.place});
      ++condition.count;
    }
    builder_.setCondition(tail_, condition);
  }

  void continueBlock(const Statement& statement) {
    const bool ends = statement.kind == Kind::End;
    if (blocks_.empty() || (!ends && (blocks_.back().loops || blocks_.back().test == kNone))) {
      return error("screenplay-syntax", statement.place,
                   ends ? R"(This "end" closes nothing.)" : R"(This needs an open "if" that has had no "else".)");
    }
    Block& block = blocks_.back();
    builder_.node(tail_).next = block.loops ? block.test : block.exit;
    if (ends) {
      tail_ = block.exit;
      return blocks_.pop_back();
    }
    tail_ = builder_.addNodes(1).first;
    builder_.node(tail_).place = statement.place;
    builder_.logic(block.test).otherwise = tail_;
    block.test = kNone;
    if (statement.kind == Kind::Elsif) addTest(statement);
  }

  Index append(Place place) {
    const Index node = builder_.addNodes(1).first;
    builder_.node(node).place = place;
    builder_.node(tail_).next = node;
    return tail_ = node;
  }

  void name(Index node, const Statement& statement, const std::string_view& content) {
    if (statement.id.empty()) return builder_.nameByContent(node, content, statement.place);
    if (builder_.nameByTag(node, statement.id, statement.place)) return;
    error("duplicate-key", statement.place, "Another line is already tagged {q}. palaver tag gives a copy its own.",
          {statement.id});
  }

  Expression valueOf(Scanner scanner) {
    ExpressionParser parser(scanner, builder_);
    const Expression value = parser.expression();
    return parser.finish() ? builder_.checked(value, Type::None) : Expression{};
  }

  [[nodiscard]] std::span<const Scanner> partsOf(const Statement& statement) const {
    return statement.parts.of(script_.parts);
  }

  void error(const char* code, Place place, const char* form, const Parts& parts = {}) {
    builder_.diagnostics.error(code, place, form, parts);
  }

  const screenplay::Script& script_;
  StoryBuilder& builder_;
  Story& story_;
  NameMap cast_;
  // The node that the next statement follows.
  Index tail_;
  std::vector<Block> blocks_;
  // Who was last named as the speaker, if that is certain. kNone for someone undeclared.
  std::optional<Index> named_;
  // The first of the directions that no node has yet.
  const Statement* directing_ = nullptr;
  Index firstDirection_ = 0;
};

}  // namespace

void readScreenplay(const SourceFile& file, StoryBuilder& builder) {
  const screenplay::Script script = screenplay::parse(file, builder.scratch, builder.diagnostics);
  builder.dialect = Dialect::Screenplay;
  builder.beginConversation(file);
  Lowering(script, builder).run();
  builder.endConversation();
  builder.dialect = Dialect::Palaver;
}

}  // namespace palaver
