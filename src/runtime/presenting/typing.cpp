#include "runtime/presenting/typing.h"

#include <algorithm>

namespace palaver {
namespace {

// In graphemes' worth of time.
constexpr double kSentenceRest = 12;
constexpr double kClauseRest = 5;
constexpr double kShortestBlipGap = 65;

bool isAmong(const std::string_view& grapheme, const std::string_view& marks) {
  return !grapheme.empty() && marks.find(grapheme) != std::string_view::npos;
}

bool closesQuote(const std::string_view& grapheme) { return isAmong(grapheme, "\"')]”’»」』）"); }

// Full-width marks carry their own space. The others rest only before one, which spares 3.5 and 1,000.
double restAfter(const std::string_view& mark, const std::string_view& next) {
  if (isAmong(mark, "。！？")) return isAmong(next, "。！？") ? 0 : kSentenceRest;
  if (isAmong(mark, "、，；：—")) return kClauseRest;
  if (!isSpace(next.front())) return 0;
  if (isAmong(mark, ".!?…؟।")) return kSentenceRest;
  return isAmong(mark, ",;:،") ? kClauseRest : 0;
}

// Whether a text ends in a title or an initial, whose full stop ends no sentence.
bool endsInAbbreviation(const std::string_view& text) {
  const std::string_view word = text.substr(text.find_last_of(" \n\"(") + 1);
  const bool isInitial = word.size() == 2 && word[0] >= 'A' && word[0] <= 'Z' && word[0] != 'I' && word[1] == '.';
  return isInitial ||
         (word.ends_with('.') &&
          isAmong(join({" ", word}),
                  " Dr. Mr. Mrs. Ms. St. Mt. Prof. Capt. Sgt. Lt. Col. Gen. Rev. Fr. Hr. Sr. Sra. Mme. vs. e.g. i.e."));
}

bool isVoiced(const std::string_view& grapheme) {
  const char first = toLower(grapheme.front());
  if (grapheme.size() == 1) return isDigit(first) || (first >= 'a' && first <= 'z');
  return !isSpace(first) && !closesQuote(grapheme) && !isAmong(grapheme, "。！？、，；：—…؟।،“‘«「『（");
}

// Takes the text up to a UTF-16 offset off the front.
std::string_view takeUntil(std::string_view& text, uint32_t& offset, uint32_t end) {
  size_t bytes = 0;
  while (bytes < text.size() && (offset < end || isUtf8Continuation(text[bytes]))) {
    offset += utf16Length(text.substr(bytes++, 1));
  }
  const std::string_view taken = text.substr(0, bytes);
  text.remove_prefix(bytes);
  return taken;
}

}  // namespace

std::vector<TypingStep> planTyping(std::string_view text, std::span<const Cue> cues, std::span<const uint32_t> ends,
                                   double speed) {
  const char* const start = text.data();
  std::vector<TypingStep> steps;
  double time = 0;
  double pace = 1;
  double lastBlip = -kShortestBlipGap;
  uint32_t offset = 0;
  std::string_view mark;
  const auto passCues = [&] {
    bool paused = false;
    for (; !cues.empty() && cues.front().offset <= offset; cues = cues.subspan(1)) {
      if (cues.front().kind == Cue::Kind::Speed) pace = cues.front().amount;
      if (cues.front().kind != Cue::Kind::Pause) continue;
      time += cues.front().amount / speed;
      paused = true;
    }
    return paused;
  };
  const auto now = [&time] { return static_cast<uint32_t>(std::min(time, 1e9)); };
  for (const uint32_t end : ends) {
    // The writer's pause takes the place of the rest at a mark.
    const bool paused = passCues();
    const std::string_view grapheme = takeUntil(text, offset, end);
    if (grapheme.empty()) break;
    const double interval = 1000 / (kGraphemesPerSecond * speed * pace);
    // A closing quotation mark goes with the sentence before it, and the rest comes after both.
    if (!closesQuote(grapheme)) {
      if (!paused && !(isWord(mark, ".") && endsInAbbreviation({start, static_cast<size_t>(grapheme.data() - start)})))
        time += restAfter(mark, grapheme) * interval;
      mark = grapheme;
    }
    if (!steps.empty()) time += interval;
    const bool blip = isVoiced(grapheme) && time - lastBlip >= kShortestBlipGap;
    if (blip) lastBlip = time;
    steps.push_back({now(), blip});
  }
  passCues();
  steps.push_back({now()});
  return steps;
}

uint32_t readingTime(const std::string_view& text) {
  // Counting bytes gives the dense scripts, which take three a character, the longer time that they need.
  return static_cast<uint32_t>(std::min<size_t>(1200 + (45 * std::min<size_t>(text.size(), 10'000)), 20'000));
}

}  // namespace palaver
