#pragma once

#include <memory>

#include "tools/playtest/proving/slicer.h"

namespace palaver {

// The slice of a whole story that follows no cell. It settles most questions, and shows where to look for the rest.
struct Overview {
  // Null if the budget runs out.
  static std::unique_ptr<Overview> make(Model& model, std::vector<uint8_t> blocked, Ranges::Bounds bounds = {});
  Overview(Model& model, Ranges grown, Slice whole);

  // For a slice that follows some cells to some nodes. Conversations that come to neither are left out. With
  // `stopsAtHubs`, so is
  // all that comes to them only through a hub, which makes a slice far smaller and a little coarser.
  [[nodiscard]] SlicePlan plan(std::vector<Tracked> tracked, std::span<const Index> nodes, size_t mostPoints,
                               bool stopsAtHubs) const;

  Model& model;
  Ranges ranges;
  Slice slice;
  // By node: whether play may enter it, and whether it may come as far as testing it.
  std::vector<uint8_t> isEntered;
  std::vector<uint8_t> isTested;

 private:
  EdgesInto into_;
  // By node: its points, or for a blocked one, the events that lead into it.
  std::vector<std::vector<Index>> places_;
  std::vector<uint8_t> isHub_;
};

// Follows more cells: those in doubt, in their order. Returns false if there is none to add.
bool refine(const Model& model, std::span<const Index> doubts, size_t mostCells, std::vector<Tracked>& tracked);

// Adds the cells in doubt on the shortest way to a point, the nearest first.
void addDoubtsOnWayTo(const Slice& slice, Index point, std::vector<Index>& doubts);

}  // namespace palaver
