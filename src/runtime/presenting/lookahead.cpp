#include "runtime/presenting/lookahead.h"

#include <algorithm>

#include "runtime/presenting/stage_view.h"
#include "story/flow.h"

namespace palaver {
namespace {

constexpr size_t kNodesAhead = 48;

class Lookahead {
 public:
  Lookahead(const Story& story, std::vector<Index>& nodes) : story_(story), queue_(nodes) {}

  AssetList collect() {
    for (size_t next = 0; next < std::min(queue_.size(), kNodesAhead); ++next) visit(queue_[next]);
    return std::move(assets_);
  }

 private:
  static void note(std::vector<std::string_view>& list, const std::string_view& url) {
    if (!url.empty() && std::ranges::find(list, url) == list.end()) list.push_back(url);
  }

  void enqueue(Index node) {
    if (queue_.size() < kNodesAhead && std::ranges::find(queue_, node) == queue_.end()) queue_.push_back(node);
  }

  void noteCharacter(Index index, const StringRef& face) {
    if (index >= story_.characters.items.size()) return;
    note(assets_.images, portraitOf(story_, story_.characters[index], story_.view(face)).url);
    note(assets_.sounds, story_.view(story_.characters[index].blip.url));
  }

  void noteDirection(const Direction& direction) {
    noteCharacter(direction.character, direction.name);
    if (direction.kind == DirectionKind::Background)
      note(assets_.images, assetOf(story_, story_.backgrounds, story_.view(direction.name)).url);
    if (direction.kind == DirectionKind::Sound)
      note(assets_.sounds, assetOf(story_, story_.sounds, story_.view(direction.name)).url);
    const Index track =
        direction.kind == DirectionKind::Music ? story_.tracks.find(story_.view(direction.name)) : kNone;
    if (track == kNone) return;
    for (const Asset& mix : story_.tracks[track].mixes.of(story_.mixes)) note(assets_.sounds, story_.view(mix.url));
  }

  void visit(Index index) {
    const Node& node = story_.nodes[index];
    const Logic& logic = story_.logicOf(index);
    const Delivery& delivery = story_.deliveries[logic.delivery];
    if (node.hasText) noteCharacter(node.speaker, delivery.face);
    note(assets_.sounds, assetOf(story_, story_.sounds, story_.view(delivery.voice)).url);
    for (const Range effects : {logic.onEnter, logic.onDismiss}) {
      for (const Effect& effect : effects.of(story_.effects)) {
        if (effect.kind != EffectKind::Stage) continue;
        for (const Direction& direction : effect.parts.of(story_.directions)) noteDirection(direction);
      }
    }
    forEachSuccessor(story_, index, [this](Index next) { enqueue(next); });
  }

  const Story& story_;
  std::vector<Index>& queue_;
  AssetList assets_;
};

}  // namespace

AssetList assetsAhead(const Story& story, std::vector<Index>& nodes) { return Lookahead(story, nodes).collect(); }

}  // namespace palaver
