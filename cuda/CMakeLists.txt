# kernelscope-runner and its CUDA module. Nothing here may use Qt or models/.

# A GPU server may have only the header somewhere: -DNLOHMANN_JSON_INCLUDE_DIR=... points at it.
find_path(NLOHMANN_JSON_INCLUDE_DIR nlohmann/json.hpp REQUIRED)
add_library(ks_json INTERFACE)
target_include_directories(ks_json SYSTEM INTERFACE ${NLOHMANN_JSON_INCLUDE_DIR})

sources_in(sources recipe)
add_library(ks_recipe STATIC ${sources})
compile_by_folder(ks_recipe)
# Checks at full size wait for its loops, in every kind of build.
set_source_files_properties(recipe/graph/function.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O3)

# The explorer asks a Python what it has with the same code by which the worker finds its compilers.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS torch/kernelscope_torch/toolchain.py)
file(READ torch/kernelscope_torch/toolchain.py toolchain)
configure_file(system/survey_script.h.in ${PROJECT_BINARY_DIR}/generated/survey_script.h @ONLY)
sources_in(sources system)
add_library(ks_system STATIC ${sources})
compile_by_folder(ks_system)
target_compile_definitions(ks_system PRIVATE "BUILT_WITH_FOLDERS=${KERNELSCOPE_CUDA_FOLDERS}")
target_link_libraries(ks_system PRIVATE ks_json)

sources_in(sources wire)
add_library(ks_wire STATIC ${sources})
compile_by_folder(ks_wire)
target_link_libraries(ks_wire PUBLIC ks_recipe ks_system PRIVATE ks_json)

sources_in(sources host)
add_library(ks_host STATIC ${sources})
compile_by_folder(ks_host)
target_link_libraries(ks_host PUBLIC ks_recipe)
# Checks at full size wait for these loops, in every kind of build.
target_compile_options(ks_host PRIVATE -O3)

sources_in(sources backend)
add_library(ks_backend STATIC ${sources})
compile_by_folder(ks_backend)
target_compile_definitions(ks_backend PRIVATE CUDA_MAJOR="${KERNELSCOPE_CUDA_MAJOR}")
target_link_libraries(ks_backend PUBLIC ks_host ks_wire ${CMAKE_DL_LIBS})

sources_in(sources harness)
list(REMOVE_ITEM sources harness/main.cpp)
add_library(ks_harness STATIC ${sources})
compile_by_folder(ks_harness)
find_package(Threads REQUIRED)
target_link_libraries(ks_harness PUBLIC ks_backend Threads::Threads PRIVATE ks_json)

add_executable(kernelscope-runner harness/main.cpp)
target_link_libraries(kernelscope-runner PRIVATE ks_harness)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/torch torch/*.py)
foreach(script ${scripts})
    configure_file(torch/${script} ${PROJECT_BINARY_DIR}/lib/kernelscope/python/${script} COPYONLY)
endforeach()

if(NOT KERNELSCOPE_HAS_CUDA)
    return()
endif()

foreach(part prelude reductions)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS kernels/generator/${part}.cuh)
    file(READ kernels/generator/${part}.cuh ${part})
endforeach()
configure_file(kernels/generator/generator_texts.h.in ${PROJECT_BINARY_DIR}/generated/generator_texts.h @ONLY)
sources_in(sources kernels/generator)
add_library(ks_generator STATIC ${sources})
compile_by_folder(ks_generator)
target_link_libraries(ks_generator PUBLIC ks_wire)

add_library(ks_kernels STATIC
    kernels/attention.cu
    kernels/depthwise.cu
    kernels/fill.cu
    kernels/library_helpers.cu
    kernels/pool.cu
    kernels/sequence_attention.cu
    kernels/transpose.cu)
# A register spill is a warning, and so an error in CI.
target_compile_options(ks_kernels PRIVATE --expt-relaxed-constexpr
    -Xptxas=--warn-on-spills $<$<BOOL:${KERNELSCOPE_WERROR}>:--Werror=all-warnings>)
set_target_properties(ks_kernels PROPERTIES CUDA_RUNTIME_LIBRARY None)
target_link_libraries(ks_kernels PUBLIC ks_recipe)

# CUB has a library of its own, as the tests cannot compile it for the CPU.
add_library(ks_cub STATIC kernels/cub.cu)
target_compile_options(ks_cub PRIVATE --expt-relaxed-constexpr)
set_target_properties(ks_cub PROPERTIES CUDA_RUNTIME_LIBRARY None)

# This links none of NVIDIA's libraries, so that the tests can put stand-ins under the same objects.
add_library(ks_device STATIC
    device/cublas/blas.cpp
    device/buffers.cpp
    device/nvrtc/compiler.cpp
    device/cuda_contest.cpp
    device/cuda_executable.cpp
    device/kernel_steps.cpp
    device/cublas/lt_product.cpp
    device/cublas/products.cpp
    device/runtime.cpp
    device/timing/timer.cpp)
target_include_directories(ks_device SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS})
target_link_libraries(ks_device PUBLIC ks_backend ks_generator)

add_library(ks_on_demand OBJECT device/nvrtc/nvrtc_on_demand.cpp)
target_link_libraries(ks_on_demand PUBLIC ks_device)
set_target_properties(ks_on_demand PROPERTIES CXX_VISIBILITY_PRESET hidden UNITY_BUILD ${KERNELSCOPE_UNITY})
if(CUPTI_INCLUDE_DIR)
    target_sources(ks_device PRIVATE device/timing/activity_trace.cpp)
    target_sources(ks_on_demand PRIVATE device/timing/cupti_on_demand.cpp)
    target_include_directories(ks_device SYSTEM PUBLIC ${CUPTI_INCLUDE_DIR})
else()
    target_sources(ks_device PRIVATE device/timing/activity_trace_without_cupti.cpp)
endif()

if(KERNELSCOPE_HAS_CUDNN)
    target_sources(ks_device PRIVATE
        device/cudnn/attention_plan.cpp
        device/cudnn/convolution_plan.cpp
        device/cudnn/dnn_descriptor.cpp
        device/cudnn/dnn_graph.cpp
        device/cudnn/dnn_steps.cpp)
    target_include_directories(ks_device SYSTEM PUBLIC ${CUDNN_INCLUDE_DIR})
    # The handle attributes are deprecated, but only they work in every cuDNN 9.
    target_compile_options(ks_device PRIVATE -Wno-deprecated-declarations)
    add_library(ks_cudnn OBJECT device/cudnn/cudnn_on_demand.cpp)
    target_link_libraries(ks_cudnn PUBLIC ks_device)
    set_target_properties(ks_cudnn PROPERTIES CXX_VISIBILITY_PRESET hidden)
else()
    target_sources(ks_device PRIVATE device/cudnn/dnn_steps_without_cudnn.cpp)
endif()

compile_by_folder(ks_device)
# The tests of the real cuDNN link these files without any kernel.
set_source_files_properties(device/runtime.cpp device/cudnn/attention_plan.cpp
    device/cudnn/dnn_descriptor.cpp device/cudnn/dnn_graph.cpp PROPERTIES UNITY_GROUP plans)
# The tests replace each of these files by a copy with a planted bug.
set_source_files_properties(device/cublas/blas.cpp device/cudnn/convolution_plan.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON)

add_library(kernelscope-cuda MODULE device/cuda_backend.cpp)
target_link_libraries(kernelscope-cuda PRIVATE ks_device ks_kernels ks_cub ks_on_demand CUDA::cudart CUDA::cublas
    CUDA::cublasLt $<TARGET_NAME_IF_EXISTS:ks_cudnn>)
target_link_options(kernelscope-cuda PRIVATE LINKER:--no-undefined)
set_target_properties(kernelscope-cuda PROPERTIES CUDA_RUNTIME_LIBRARY None
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/kernelscope)
add_dependencies(kernelscope-runner kernelscope-cuda)
