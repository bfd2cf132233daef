#pragma once

#include "runtime/context.h"
#include "runtime/events.h"
#include "runtime/runner.h"

namespace palaver {

// Turns the model into what events carry, with the story's values filled in. A fault is left in the context.
class Presenter {
 public:
  Presenter(Context& context, Outbox& outbox) : context_(context), outbox_(outbox) {}

  LineEvent line(Index node);
  Choice choice(Offer offer);
  ActionEvent action(const Effect& effect);
  // Adds an event for each variable whose value is not what it was.
  void announceChanges();

 private:
  std::string_view textOf(Index node);
  std::string_view render(Range pieces);

  Context& context_;
  Outbox& outbox_;
  std::string buffer_;
};

}  // namespace palaver
