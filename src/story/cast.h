#pragma once

#include <string_view>

#include "base/index.h"
#include "base/keywords.h"
#include "base/source.h"

namespace palaver {

// An image or a sound. Its address is relative to the story's file names, and empty if the story gives none.
struct Asset {
  StringRef name;
  StringRef url;
  Place place = 0;
};

enum class Side : uint8_t { None, Left, Right, Center };
enum class BoxPosition : uint8_t { Default, Top, Bottom, Left, Right };
// The shape of a talking tone.
enum class Wave : uint8_t { Triangle, Sine, Square, Sawtooth };

inline constexpr Keywords<Side, 4> kSideNames{
    {{"none", Side::None}, {"left", Side::Left}, {"right", Side::Right}, {"center", Side::Center}}};
inline constexpr Keywords<BoxPosition, 5> kBoxPositionNames{{{"default", BoxPosition::Default},
                                                             {"top", BoxPosition::Top},
                                                             {"bottom", BoxPosition::Bottom},
                                                             {"left", BoxPosition::Left},
                                                             {"right", BoxPosition::Right}}};
inline constexpr Keywords<Wave, 4> kWaveNames{
    {{"triangle", Wave::Triangle}, {"sine", Wave::Sine}, {"square", Wave::Square}, {"sawtooth", Wave::Sawtooth}}};

struct Face {
  StringRef name;
  // Empty for a cell of the character's sheet.
  StringRef url;
  uint32_t cell = 0;
  Place place = 0;
};

struct Character {
  // It may be empty, for portraits that belong to nobody by name.
  StringRef id;
  StringRef name;
  // In Story::pieces, for a name such as `{$player}`.
  Range namePieces;
  StringRef color;
  Side side = Side::None;
  // Which way the art looks. It is mirrored to look inward.
  bool facesLeft = false;
  // In Story::faces. The first is the default.
  Range faces;
  Asset sheet;
  uint32_t columns = 1;
  uint32_t rows = 1;
  // The talking sound: a sample, or else a tone of this pitch in hertz. With neither, there is none.
  Asset blip;
  double pitch = 0;
  Wave wave = Wave::Triangle;
  bool declared = false;
  // One who does not is on stage only when a direction says so, and a line of theirs has a face only if it names one.
  bool entersToSpeak = true;
  // Such a one says nothing, as its lines have gone to the character that is meant.
  bool isOtherSpelling = false;

  [[nodiscard]] StringRef shownName() const { return declared ? name : id; }
};

// One song. Its mixes are the same length, so that one can take over from another at the same position.
struct Track {
  StringRef name;
  // In Story::mixes. There is at least one.
  Range mixes;
};

enum class DirectionKind : uint8_t {
  // Empties the stage and forgets faces, as at the start of a scene. The music goes on.
  Clear,
  Background,
  FadeIn,
  FadeOut,
  // With no side, a character stays where it is, or else takes its own side, or else the left.
  Enter,
  // With no character, everyone.
  Leave,
  // Lasts until the character gets another.
  Face,
  // Lasts until someone else speaks. The character is then back to the default face.
  PassingFace,
  // Those of everyone but the character.
  EndPassingFaces,
  // The character speaks the lines that name no speaker.
  DefaultSpeaker,
  Box,
  Sound,
  // With no name, it stops.
  Music,
  Mix,
  PauseMusic,
  ResumeMusic,
};

struct Direction {
  DirectionKind kind = DirectionKind::Clear;
  Side side = Side::None;
  BoxPosition box = BoxPosition::Default;
  Index character = kNone;
  // Of a face, background, sound, track or mix.
  StringRef name;
  Place place = 0;
};

}  // namespace palaver
