# The WASM files, each with its glue and its TypeScript declarations.
target_compile_options(palaver_runtime PUBLIC -msimd128 -fno-exceptions -fno-rtti)
target_compile_definitions(palaver_runtime PUBLIC EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)

# What a player downloads is built for size, but for the files in which a profile shows a load, a turn or a save
# to spend its time.
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -finline-max-stacksize=32 -fmerge-all-constants -fno-sized-deallocation -fno-aligned-allocation -DNDEBUG")
set(hot_sources src/base/json.cpp src/base/scan.cpp src/base/string_pool.cpp)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS "-Os;-msse2" SKIP_PRECOMPILE_HEADERS ON)
set(saving_sources
  src/base/json_output.cpp src/runtime/saving/excerpt.cpp src/runtime/saving/saved_marks.cpp src/story/matching/ids.cpp)
set_source_files_properties(${saving_sources} PROPERTIES COMPILE_OPTIONS "-Os;-flto" SKIP_PRECOMPILE_HEADERS ON)
target_compile_options(palaver_tools PRIVATE -O2 -flto -finline-max-stacksize=100000)

# Link-time optimisation folds each function that has one caller into that caller, and the result compresses badly. So
# only those above and the files of small functions that they call have it.
set(inlined_sources ${hot_sources}
  src/base/json_fields.cpp src/base/names.cpp src/base/text.cpp src/story/story.cpp src/formats/scanner.cpp src/formats/yarn/lexer.cpp)
set_property(SOURCE ${inlined_sources} APPEND PROPERTY COMPILE_OPTIONS -flto)

set(binaryen "${PROJECT_SOURCE_DIR}/node_modules/binaryen")
if(NOT EXISTS ${binaryen})
  execute_process(COMMAND npm ci --include=dev WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} COMMAND_ERROR_IS_FATAL ANY)
endif()
# conda-forge pairs Emscripten 4.0.9 with a Binaryen too old to link optimised builds, so npm supplies the right one.
if(EMSCRIPTEN_VERSION VERSION_EQUAL 4.0.9)
  set(CMAKE_CXX_LINKER_LAUNCHER ${CMAKE_COMMAND} -E env EM_BINARYEN_ROOT=${binaryen})
endif()

file(GLOB binding_sources CONFIGURE_DEPENDS src/bindings/*.cpp)
add_library(palaver_bindings INTERFACE)
target_sources(palaver_bindings INTERFACE ${binding_sources})
target_link_libraries(palaver_bindings INTERFACE palaver::session embind)
target_link_options(palaver_bindings INTERFACE
  -flto -fno-exceptions -fno-rtti
  -sMODULARIZE -sENVIRONMENT=web -sTEXTDECODER=2 -sFILESYSTEM=0 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
  # No eval, so that pages can keep a strict content security policy. Embind's callers are written at link time instead.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT)

function(palaver_module name source layer)
  add_executable(${name} src/bindings/modules/${source}.cpp)
  target_link_libraries(${name} PRIVATE palaver_bindings ${layer})
  set_target_properties(${name} PROPERTIES SUFFIX .cjs)
  # A script that holds its WASM holds this. As plain base64 it would be a quarter larger, even once a server gzips it.
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND node ${PROJECT_SOURCE_DIR}/scripts/order-functions.mjs ${name}.wasm
    COMMAND libdeflate-gzip -12 -k -f ${name}.wasm)
endfunction()

palaver_module(palaver-runtime runtime palaver::runtime)
palaver_module(palaver player palaver::core)
palaver_module(palaver-tools tools palaver::tools)
target_compile_definitions(palaver-tools PRIVATE PALAVER_DECLARATIONS)
target_link_options(palaver-tools PRIVATE -O3 -sMAXIMUM_MEMORY=4GB --emit-tsd palaver-tools.d.ts)

# Binaryen then makes a player small again, inlining only the smallest functions, and Closure does the same for its glue.
# Both are too slow to spend on the tools.
foreach(player palaver palaver-runtime)
  target_link_options(${player} PRIVATE -Oz
    -sBINARYEN_EXTRA_PASSES=-tnh,-fimfs=0,-ocimfs=14,--gufa,--flatten,--rereloop,-Oz,-Oz,--dealign)
endforeach()
target_link_options(palaver PRIVATE --closure=1)
