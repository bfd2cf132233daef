# The two WASM files, each with its glue: the player, and the tools, which a game never downloads.
target_compile_options(palaver_core PUBLIC -flto -msimd128 -fno-exceptions -fno-rtti)
target_compile_definitions(palaver_core PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# Everything is built for size, and less so the few files in which a load or a save spends its time. Even at -Oz, LLVM
# inlines and hoists more than pays in WebAssembly, where a call is short and each value that is kept needs a local.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
set(for_size -inline-threshold=-15 -enable-pre=false -enable-load-pre=false -licm-mssa-optimization-cap=0)
list(TRANSFORM for_size PREPEND -mllvm= OUTPUT_VARIABLE compile_for_size)
list(TRANSFORM for_size PREPEND -Wl,-mllvm, OUTPUT_VARIABLE link_for_size)
set(warm_sources src/base/index.cpp src/base/text_scan.cpp src/formats/scanner.cpp src/runtime/save/saved_marks.cpp)
set(hot_sources src/base/json.cpp src/base/json_writer.cpp)
file(GLOB binding_sources CONFIGURE_DEPENDS src/bindings/*.cpp)
set_source_files_properties(${core_sources} ${binding_sources} PROPERTIES COMPILE_OPTIONS "${compile_for_size}")
set_source_files_properties(${warm_sources} PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(palaver_core PRIVATE <algorithm> <cmath> <functional> <memory> <string> <variant>)

target_compile_options(palaver_tools PRIVATE -O2)

# conda-forge pairs Emscripten 4.0.9 with a Binaryen too old to link optimised builds, so npm supplies the right one.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
  set(binaryen "${PROJECT_SOURCE_DIR}/node_modules/binaryen")
  if(NOT EXISTS ${binaryen})
    execute_process(COMMAND npm ci --include=dev WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
  endif()
  set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env EM_BINARYEN_ROOT=${binaryen})
endif()

add_library(palaver_bindings OBJECT ${binding_sources})
target_link_libraries(palaver_bindings PUBLIC palaver::core)
target_link_options(palaver_bindings PUBLIC
  -flto -fno-exceptions -fno-rtti
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sMALLOC=emmalloc -sSTACK_SIZE=1MB
  -sMINIMAL_RUNTIME --pre-js=${PROJECT_SOURCE_DIR}/src/bindings/instantiate.js
  -sEXPORT_KEEPALIVE -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPU32
  # No eval, so that pages can keep a strict content security policy.
  -sDYNAMIC_EXECUTION=0)

add_executable(palaver)
# This file relies on Emscripten's insides, so any other version links the whole runtime.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
  target_sources(palaver PRIVATE src/bindings/player/slim_runtime.cpp)
  target_link_options(palaver PRIVATE -lembind.js -lemval.js)
else()
  target_link_libraries(palaver PRIVATE embind)
endif()
target_link_libraries(palaver PRIVATE palaver_bindings)
# Large functions stay apart too, as a browser compiles each only when it is first called. The extra passes save 1 KB.
target_link_options(palaver PRIVATE ${link_for_size} -Wl,-mllvm,-inline-max-stacksize=128
  --profiling-funcs -sBINARYEN_EXTRA_PASSES=-ocimfs=200,--flatten,--rereloop,-Oz,--gufa,-Oz)
# While functions have names, Binaryen keeps those that are alike together, where they compress better.
add_custom_command(TARGET palaver POST_BUILD COMMAND ${EMSCRIPTEN_ROOT_PATH}/emstrip palaver.wasm)

file(GLOB tool_binding_sources CONFIGURE_DEPENDS src/bindings/tools/*.cpp)
add_executable(palaver-tools ${tool_binding_sources})
target_link_libraries(palaver-tools PRIVATE palaver_bindings palaver::tools embind)

set_target_properties(palaver palaver-tools PROPERTIES SUFFIX .mjs)
