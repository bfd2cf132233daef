#pragma once

#include <array>
#include <bit>

#include "story/story.h"

namespace palaver {

static_assert(std::endian::native == std::endian::little);

struct ImageHeader {
  std::array<char, 8> magic{'P', 'A', 'L', 'A', 'V', 'E', 'R', '\0'};
  uint32_t version = 0;
  // Of the whole image.
  uint32_t size = 0;
  // Of all that follows the header.
  uint64_t checksum = 0;
};

// It comes before each table's records.
struct TableHeader {
  uint32_t recordSize = 0;
  uint32_t count = 0;
};

// Any change within eight aligned bytes changes it, and any other is all but certain to.
uint64_t checksumOf(std::string_view bytes);

// Visits the tables in the order in which an image has them. The settings come before them.
template <typename MaybeConstStory, typename Visit>
void forEachTable(MaybeConstStory& story, Visit visit) {
  visit(story.pool.bytes);
  visit(story.sources.names.bytes);
  visit(story.sources.files);
  visit(story.sources.lineStarts);
  visit(story.sources.continuations);
  visit(story.nodes);
  visit(story.logic);
  visit(story.deliveries);
  visit(story.effects);
  visit(story.directions);
  visit(story.words);
  visit(story.links);
  visit(story.groups);
  visit(story.pieces);
  visit(story.ops);
  visit(story.strings);
  visit(story.conversations.items);
  visit(story.aliases.items);
  visit(story.variables.items);
  visit(story.cases);
  visit(story.renames.items);
  visit(story.functions.items);
  visit(story.actions.items);
  visit(story.characters.items);
  visit(story.faces);
  visit(story.backgrounds.items);
  visit(story.sounds.items);
  visit(story.tracks.items);
  visit(story.mixes);
  visit(story.npcs.items);
  visit(story.routines);
  visit(story.parts);
  visit(story.languages);
  visit(story.translations);
}

}  // namespace palaver
