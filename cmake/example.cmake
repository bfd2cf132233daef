# The example game, built on request against the core that is already here, so that its test is quick.
add_subdirectory(tests/package/cpp-game cpp-game EXCLUDE_FROM_ALL)

if(EMSCRIPTEN)
  # With these it needs no Binaryen, and no system library but those that the player has had built.
  target_link_options(ferry PRIVATE -O1 -flto -fno-exceptions -fno-rtti -sMALLOC=emmalloc)
endif()
