#pragma once

#include <cstdint>
#include <string_view>

#include "bindings/payloads.h"

namespace palaver {

// Packs one call's events for web/engine/wire.ts. Crossing into JavaScript and decoding a string each cost more than
// a whole turn does here, so a batch is a list of numbers and one run of text, decoded once. Text that
// shows as typed is sent only the first time.
//
//   batch:   waiting, text address, text bytes, record count, records
//   string:  its length in UTF-16 units, cut from the front of the text
//   pair:    0 and two strings; or 1 and two strings to keep; or 2 + the number of a pair that was kept
//   line:    0, flags, id and text, character and speaker, face, and JSON if the third flag is set
//   choices: 1, count, and for each: flags, id and text, and JSON if the third flag is set
//            Flags have the text's language from bit 3, and that of the speaker or the reason from bit 17.
//   other:   2, name, JSON, ticket
//   text:    3, the call's result
class Wire {
 public:
  void add(const Event& event);
  void add(const Refusal& refusal);
  // Drops the pairs that were kept, and gives the tags that the languages in flags now stand for. There are none if
  // nothing shows what the story is written in.
  void beginStory(const Story& story);
  // The call's result: as it is, or as JSON.
  void addText(std::string_view text);
  template <typename Payload>
  void addResult(const Payload& payload) {
    write(json_, payload);
    begin(Record::Text);
    takeJson();
  }
  // Asks for one of the game's functions. Nothing may follow it in its batch.
  void addCall(std::string_view name, std::span<const Value> arguments);
  [[nodiscard]] bool empty() const { return records_ == 0; }
  // The batch's address, which is valid until the next batch is begun.
  uintptr_t seal(Waiting waiting);

 private:
  enum class Record : uint8_t { Line, Choices, Other, Text };

  void begin(Record record);
  void number(uint32_t number);
  void string(std::string_view text);
  void pair(Index slot, std::string_view id, std::string_view text);
  // Adds what json_ holds.
  void takeJson();
  void other(const char* name, uint32_t ticket = 0);
  template <typename Payload>
  void other(const char* name, const Payload& payload, uint32_t ticket);

  void pack(const LineEvent& line);
  void pack(const ChoicesEvent& event);
  void pack(const ActionEvent& action);
  void pack(const StageEvent& stage);
  void pack(const BubbleEvent& bubble);
  void pack(const ChangeEvent& change);
  void pack(const PauseEvent& /*event*/) { other("pause"); }
  void pack(const ResumeEvent& /*event*/) { other("resume"); }
  void pack(const EndEvent& end);
  void pack(const ErrorEvent& error);

  List<uint32_t> words_;
  List<char> text_;
  uint32_t records_ = 0;
  JsonWriter json_;
  // By slot: how a pair that has been kept is sent, or zero.
  List<uint32_t> kept_;
  uint32_t keptCount_ = 0;
};

}  // namespace palaver
