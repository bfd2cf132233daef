#pragma once

#include <memory>

#include "runtime/context.h"
#include "runtime/events.h"

namespace palaver {

struct Offer {
  Index response;
  bool enabled;
};

// Turns the model into what events carry, with the story's values filled in. A fault is left in the context.
class Presenter {
 public:
  explicit Presenter(Context& context) : context_(context) {}

  // What these two point to lasts until the next line. Null is the narrator.
  LineEvent line(Index node, const Character* speaker);
  Choice choice(Offer offer);
  ActionEvent action(const Effect& effect);

 private:
  struct Buffer {
    RichText text;
    std::vector<std::string_view> tags;
  };

  // Buffers are reused from line to line.
  Buffer& nextBuffer();
  // Renders in the player's language.
  const RichText& keep(Index slot, const Range& pieces, const StringRef& typed);
  // The same for a node's text. Null if that shows as typed.
  const RichText* textOf(Index node);
  std::span<const std::string_view> tagsOf(Index node);

  Context& context_;
  std::vector<std::unique_ptr<Buffer>> buffers_;
  size_t buffersInUse_ = 0;
};

// The name in the story's own language. The dice are put back, as the line is yet to roll them.
std::string sourceNameOf(const Character& character, Context& context);

// Null for kNone. A speaker such as `{$guide}` is the listed character whose id or name that gives, if there is one.
const Character* castOf(Index speaker, Context& context);

// Adds an event for each variable whose value is not what it was.
void announceChanges(Context& context, Outbox& outbox);

}  // namespace palaver
