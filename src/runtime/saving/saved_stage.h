#pragma once

#include "base/json_fields.h"
#include "base/json_output.h"
#include "base/text_store.h"
#include "runtime/state/stage.h"

namespace palaver {

void writeStage(const Stage& stage, JsonOutput& json);
// The names go into `store`.
void readStage(const JsonField& saved, Stage& stage, TextStore& store);

}  // namespace palaver
