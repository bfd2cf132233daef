#include "base/json_errors.h"

#include <algorithm>

#include "base/text.h"

namespace palaver {
namespace {

// Causes that the offending character shows better than the parser's state does.
const char* explainCharacter(std::string_view rest) {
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

void reportJsonError(rapidjson::ParseResult error, const SourceFile& file, Diagnostics& diagnostics) {
  const size_t offset = std::min(error.Offset(), file.text().size());
  const Place place = file.start + static_cast<Place>(offset);
  if (error.Code() == rapidjson::kParseErrorTermination) {
    return diagnostics.error("too-deep", place, "This is past the limit of 200 levels of nesting.");
  }
  const std::string_view rest = file.text().substr(offset);
  const bool isEmpty = error.Code() == rapidjson::kParseErrorDocumentEmpty && rest.empty();
  const char* cause = isEmpty ? "The file is empty." : explainCharacter(rest);
  diagnostics.error("json-syntax", place, cause == nullptr ? explainCode(error.Code()) : cause);
}

}  // namespace palaver
