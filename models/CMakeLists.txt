# Everything that the program knows. Qt Core, but no Widgets.

find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(simdjson REQUIRED)
find_package(LibXml2 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(yaml REQUIRED IMPORTED_TARGET yaml-cpp)
pkg_check_modules(archive REQUIRED IMPORTED_TARGET libarchive)
find_library(CSV_LIBRARY csv REQUIRED)
find_library(HIGHLIGHT_LIBRARY source-highlight REQUIRED)
pkg_check_modules(git REQUIRED IMPORTED_TARGET libgit2)

sources_in(sources .)
list(REMOVE_ITEM sources analysis/verdicts/judgement.cpp analysis/verdicts/verdict.cpp base/statistics.cpp) # ks_verdicts
add_library(ks_models STATIC ${sources})
compile_by_folder(ks_models)
# Its tables use short names for types, such as Digest, that mean something else next door.
set_source_files_properties(manifest/schema.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(KERNELSCOPE_HAS_CUDA)
    # The calculator is a header, and needs neither a library nor a GPU.
    list(TRANSFORM CUDAToolkit_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE toolkit_headers)
    set_source_files_properties(analysis/kernels/occupancy.cpp PROPERTIES
        COMPILE_DEFINITIONS KERNELSCOPE_HAS_OCCUPANCY COMPILE_OPTIONS "${toolkit_headers}")
endif()
set_source_files_properties(analysis/kernels/occupancy.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
    SKIP_PRECOMPILE_HEADERS ON)
precompile_headers(ks_models <simdjson.h>)
target_compile_options(ks_models PUBLIC ${unoptimised})
# Loading is mostly small functions, and searching mostly simple loops.
target_compile_options(ks_models PRIVATE -fno-semantic-interposition -ftree-vectorize
    $<$<CXX_COMPILER_ID:GNU>:--param=large-unit-insns=1000000>)
target_compile_definitions(ks_models PRIVATE ZLIB_CONST)
target_link_libraries(ks_models
    PUBLIC Qt6::Core ks_verdicts ks_wire ks_json simdjson::simdjson
    PRIVATE Qt6::Network PkgConfig::xxhash LibXml2::LibXml2 OpenSSL::Crypto PkgConfig::zstd ZLIB::ZLIB PkgConfig::yaml
        PkgConfig::archive PkgConfig::git ${CSV_LIBRARY} ${HIGHLIGHT_LIBRARY})

file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*/*.jsonl
    ${PROJECT_SOURCE_DIR}/resources/icons/*.svg ${PROJECT_SOURCE_DIR}/resources/recipes/*.recipe
    ${PROJECT_SOURCE_DIR}/resources/starting/*.txt)
qt_add_resources(ks_models data PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})
# Starting files take their helpers from these two.
qt_add_resources(ks_models prelude PREFIX /starter BASE ${PROJECT_SOURCE_DIR}/cuda/kernels/generator
    FILES ${PROJECT_SOURCE_DIR}/cuda/kernels/generator/prelude.cuh)
qt_add_resources(ks_models helpers PREFIX /starter BASE rerun/starter FILES rerun/starter/helpers.cuh)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/i18n/*.ts)
qt_add_lrelease(ks_models TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ks_models translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR}
    FILES ${compiled})
