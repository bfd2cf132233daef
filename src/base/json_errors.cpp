#include "base/json_errors.h"

#include <algorithm>

#include "base/text.h"

namespace palaver {
namespace {

// Causes that the offending character shows better than the parser's state does.
const char* explainCharacter(const std::string_view& rest) {
  if (rest.empty()) return "The file ends too soon. A closing bracket or quotation mark is missing, or it was cut off.";
  if (rest[0] == '\0') return "There is a zero byte here. Save the file as UTF-8 text.";
  if (startsWith(rest, "<<<<<<<")) return "This is a merge conflict marker. Resolve the conflict.";
  if (startsWith(rest, "```")) return "This is a Markdown code fence. Remove the lines of backticks.";
  if (rest[0] == '/') return "A comment here is broken. Write // or /* … */.";
  if (rest[0] == '<') return "This is HTML, not JSON. If the file was fetched, check its address.";
  if (rest[0] == '\'' || startsWith(rest, "“") || startsWith(rest, "”") || startsWith(rest, "‘")) {
    return R"(JSON needs straight double quotation marks (") around keys and text.)";
  }
  if (startsWith(rest, "\u00A0")) return "There is a non-breaking space here. Replace it with a plain space.";
  return nullptr;
}

const char* explainCode(rapidjson::ParseErrorCode code) {
  using namespace rapidjson;
  switch (code) {
    case kParseErrorDocumentRootNotSingular: return "There is more after the end of the JSON. Check the brackets.";
    case kParseErrorObjectMissName: return "A key in double quotation marks should come here.";
    case kParseErrorObjectMissColon: return "A colon should follow the key.";
    case kParseErrorObjectMissCommaOrCurlyBracket:
      return R"(A comma or a } is missing before this. A quotation mark inside text is written \".)";
    case kParseErrorArrayMissCommaOrSquareBracket: return "A comma or a closing bracket is missing before this.";
    case kParseErrorStringUnicodeEscapeInvalidHex: return R"(Four hexadecimal digits should follow \u.)";
    case kParseErrorStringUnicodeSurrogateInvalid: return R"(This \u escape is half of a character.)";
    case kParseErrorStringEscapeInvalid: return R"(This is not a JSON escape. A backslash is written \\.)";
    case kParseErrorStringInvalidEncoding:
      return R"(Text cannot hold a raw line break or tab. Write \n or \t, or close the quotation marks.)";
    case kParseErrorNumberTooBig: return "This number is too large.";
    case kParseErrorNumberMissFraction:
    case kParseErrorNumberMissExponent: return "This number lacks a digit.";
    default: return "A value should come here: text in double quotation marks, a number, true, false, { or [.";
  }
}

}  // namespace

void reportJsonError(rapidjson::ParseResult error, const std::string_view& text, Place start,
                     Diagnostics& diagnostics) {
  size_t offset = std::min(error.Offset(), text.size());
  // RapidJSON gives up on a broken comment where it ends, but the writer needs to see where it begins.
  if (error.Code() == rapidjson::kParseErrorUnspecificSyntaxError && offset > 0) {
    const size_t closed = text.rfind("*/");
    const size_t opened = text.find("/*", closed == std::string_view::npos ? 0 : closed + 1);
    offset = offset == text.size() && opened < offset ? opened : offset - 1;
  }
  const Place place = start + static_cast<Place>(offset);
  const std::string_view rest = text.substr(offset);
  const bool isEmpty = error.Code() == rapidjson::kParseErrorDocumentEmpty && rest.empty();
  const char* cause = isEmpty ? "The file is empty." : explainCharacter(rest);
  diagnostics.error("json-syntax", place, cause == nullptr ? explainCode(error.Code()) : cause);
}

}  // namespace palaver
