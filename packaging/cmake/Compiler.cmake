# Language, warnings, sanitizers and where the results go.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these, ccache does not cache what uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
    set(CMAKE_CUDA_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()

# Designated initialisers leave out members on purpose. A digest hashes computed numbers, so they
# must not depend on whether the processor can fuse a multiply and an add.
set(cxx_flags -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
if(KERNELSCOPE_WERROR)
    list(APPEND cxx_flags -Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely about `"text" + std::string` (GCC bug 105329).
    list(APPEND cxx_flags -Wno-restrict)
endif()
if(KERNELSCOPE_SANITIZERS)
    list(APPEND cxx_flags -fsanitize=${KERNELSCOPE_SANITIZERS} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${KERNELSCOPE_SANITIZERS})
endif()
if(KERNELSCOPE_TESTS)
    # An index past the end of a container then fails a test, even where the memory is readable.
    list(APPEND cxx_flags -D_GLIBCXX_ASSERTIONS)
endif()
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_flags}>")

# Parsing Qt and the standard library takes a third of a file's time. clang-tidy reads the code
# without this, so an include that is missing still shows.
function(precompile_headers target)
    target_precompile_headers(${target} PRIVATE <QCoreApplication> <QDateTime> <QFileInfo>
        <QRegularExpression> <QTextStream> <QTimer> <QVariant> <algorithm> <cmath> <functional>
        <map> <memory> <memory_resource> <optional> <span> <unordered_map> <variant> ${ARGN})
endfunction()

# The C++ files in these folders and below, so that a new one needs no line in a CMakeLists.txt.
function(sources_in result)
    list(TRANSFORM ARGN APPEND /*.cpp)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${ARGN})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Most of a file's time goes into templates that its neighbours instantiate too, so each folder is
# compiled as one unit, with its subfolders. Its files' private names must therefore differ.
function(compile_by_folder target)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        string(REGEX MATCH "^[a-z_]+/" folder ${source})
        string(MAKE_C_IDENTIFIER "in/${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${KERNELSCOPE_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()
