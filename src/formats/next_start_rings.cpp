#include "formats/next_start_rings.h"

namespace palaver {
namespace {

// One conversation's next start, where that is another conversation.
struct HandOver {
  Index from;
  Index to;
  Index effect;
  bool isOnRing = true;
};

std::vector<HandOver> handOversOf(const Story& story) {
  std::vector<HandOver> handOvers;
  for (const Node& node : story.nodes) {
    if (node.logic == 0) continue;
    for (const Range effects : {story.logic[node.logic].onEnter, story.logic[node.logic].onDismiss}) {
      for (Index index = effects.first; index < std::min(effects.end(), nextIndex(story.effects)); ++index) {
        const Effect& effect = story.effects[index];
        if (effect.kind != EffectKind::NextStart || effect.parts.count != 1) continue;
        const Index to = story.conversations.find(story.view(story.strings[effect.parts.first]));
        if (to != kNone) handOvers.push_back({node.conversation, to, index});
      }
    }
  }
  return handOvers;
}

// No ring passes through a conversation that nothing leads to. This rules out its hand-overs, which may leave another
// such conversation. With the ends swapped, it does the same for those that lead nowhere.
void ruleOutTails(std::vector<HandOver>& handOvers, size_t conversations, Index HandOver::* from,
                  Index HandOver::* to) {
  std::vector<Index> arriving(conversations);
  // The hand-overs out of each conversation, as chains.
  std::vector<Index> firstOut(conversations, kNone);
  std::vector<Index> nextOut;
  for (const HandOver& handOver : handOvers) {
    ++arriving[handOver.*to];
    nextOut.push_back(std::exchange(firstOut[handOver.*from], nextIndex(nextOut)));
  }
  std::vector<Index> tails;
  for (Index conversation = 0; conversation < conversations; ++conversation) {
    if (arriving[conversation] == 0) tails.push_back(conversation);
  }
  for (size_t done = 0; done < tails.size(); ++done) {
    for (Index out = firstOut[tails[done]]; out != kNone; out = nextOut[out]) {
      handOvers[out].isOnRing = false;
      if (--arriving[handOvers[out].*to] == 0) tails.push_back(handOvers[out].*to);
    }
  }
}

}  // namespace

void markRingsOfNextStarts(Story& story) {
  std::vector<HandOver> handOvers = handOversOf(story);
  if (handOvers.empty()) return;
  ruleOutTails(handOvers, story.conversations.items.size(), &HandOver::from, &HandOver::to);
  ruleOutTails(handOvers, story.conversations.items.size(), &HandOver::to, &HandOver::from);
  for (const HandOver& handOver : handOvers) story.effects[handOver.effect].restartsTarget = handOver.isOnRing;
}

}  // namespace palaver
