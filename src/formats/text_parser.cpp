#include "formats/text_parser.h"

#include "base/byte_scan.h"
#include "formats/expression_parser.h"

namespace palaver {
namespace {

bool mayHavePieces(std::string_view text) {
  size_t offset = 0;
  for (; offset + scan::kWidth <= text.size(); offset += scan::kWidth) {
    if (scan::equal(scan::load(&text[offset]), '{') != 0) return true;
  }
  return text.find('{', offset) != std::string_view::npos;
}

}  // namespace

std::optional<Expression> readBraces(Scanner& scanner, StoryBuilder& builder) {
  const size_t start = scanner.offset++;
  ExpressionParser parser(scanner, builder);
  const Expression value = parser.expression();
  parser.expectClosing("}");
  if (!parser.failed()) return value;
  if (parser.sawVariable()) parser.report();
  builder.story.ops.resize(value.first);
  scanner.offset = start;
  return std::nullopt;
}

Range readPieces(Scanner scanner, StoryBuilder& builder) {
  std::vector<Piece>& pieces = builder.story.pieces;
  const Index first = nextIndex(pieces);
  size_t literalStart = 0;
  const auto endLiteral = [&](size_t end) {
    if (end > literalStart) pieces.push_back({.text = scanner.text().substr(literalStart, end - literalStart)});
  };
  while (!scanner.atEnd()) {
    const size_t start = scanner.offset;
    if (scanner.peek() == '\\' && (scanner.peek(1) == '{' || scanner.peek(1) == '}')) {
      endLiteral(start);
      literalStart = start + 1;
      scanner.offset += 2;
    } else if (const auto value = scanner.peek() == '{' ? readBraces(scanner, builder) : std::nullopt) {
      endLiteral(start);
      pieces.push_back({.kind = PieceKind::Value, .value = builder.checked(*value, Type::None)});
      literalStart = scanner.offset;
    } else {
      ++scanner.offset;
    }
  }
  endLiteral(scanner.offset);
  return since(first, pieces);
}

void readNodeText(Index node, const Scanner& scanner, StoryBuilder& builder) {
  builder.node(node).text = scanner.text();
  if (!mayHavePieces(scanner.text())) return;
  const Range pieces = readPieces(scanner, builder);
  builder.logic(node).text = pieces;
}

}  // namespace palaver
