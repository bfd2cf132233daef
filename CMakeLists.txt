cmake_minimum_required(VERSION 3.25)
project(palaver LANGUAGES CXX)

option(PALAVER_TESTS "Build the Catch2 tests, with everything under ASan and UBSan" OFF)
option(PALAVER_FUZZERS "Build the libFuzzer targets, likewise" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/dependencies.cmake)

# Adds a static library of the sources below some folders of src.
function(palaver_library name)
  list(TRANSFORM ARGN REPLACE "(.+)" "src/\\1/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_library(palaver_${name} STATIC ${sources})
  add_library(palaver::${name} ALIAS palaver_${name})
  target_compile_options(palaver_${name} PRIVATE -Wall -Wextra -Wno-missing-field-initializers -fno-exceptions)
  if(PROJECT_IS_TOP_LEVEL)
    # Most of the time that a file takes to compile would go on these.
    target_precompile_headers(palaver_${name} PRIVATE <algorithm> <ankerl/unordered_dense.h> <cmath> <functional> <memory> <string> <variant>)
  else()
    # A game builds only what it links.
    set_target_properties(palaver_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
endfunction()

# Plays a story, and has no readers.
palaver_library(runtime base story runtime)
target_compile_features(palaver_runtime PUBLIC cxx_std_20)
target_include_directories(palaver_runtime PUBLIC src)
target_include_directories(palaver_runtime SYSTEM PUBLIC ${PALAVER_DEPENDENCY_HEADERS})
if(EMSCRIPTEN)
  # A story nested to the limit would overflow Emscripten's default stack, and silently in a release build.
  target_link_options(palaver_runtime INTERFACE -sSTACK_SIZE=1MB)
endif()

palaver_library(core formats)
target_link_libraries(palaver_core PUBLIC palaver::runtime)

palaver_library(tools tools)
target_link_libraries(palaver_tools PUBLIC palaver::core)

# Whoever links this also links the layer that their kind of session needs.
palaver_library(session session)
target_link_libraries(palaver_session PUBLIC palaver::runtime)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(cmake/wasm.cmake)
endif()

if(PALAVER_TESTS OR PALAVER_FUZZERS)
  include(cmake/tests.cmake)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/example.cmake)
endif()
