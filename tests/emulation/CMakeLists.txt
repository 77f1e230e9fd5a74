# The CUDA back end with its kernels compiled for the CPU and stand-ins for NVIDIA's libraries.

set(CMAKE_AUTOMOC OFF)

add_library(ks_stand_ins SHARED cub.cpp cublas.cpp cudnn.cpp cudnn_graph.cpp cupti.cpp faults.cpp
    grid.cpp modules.cpp runtime.cpp)
target_include_directories(ks_stand_ins SYSTEM PUBLIC ${CUDAToolkit_INCLUDE_DIRS}
    ${CUDNN_INCLUDE_DIR} ${CUPTI_INCLUDE_DIR})
target_link_libraries(ks_stand_ins PRIVATE ks_recipe)
set_target_properties(ks_stand_ins PROPERTIES UNITY_BUILD ${KERNELSCOPE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
set(compile_command ${CMAKE_CXX_COMPILER} -std=c++17 -O0 -w -pipe -fPIC -shared -nostdlib
    -fno-exceptions -fno-gnu-unique -fno-asynchronous-unwind-tables)
if(KERNELSCOPE_SANITIZERS)
    list(APPEND compile_command -fno-sanitize-recover=all -fsanitize=${KERNELSCOPE_SANITIZERS})
endif()
list(JOIN compile_command "\",\"" compile_command)
target_compile_definitions(ks_stand_ins PRIVATE
    COMPILE_COMMAND="${compile_command}"
    GENERATED_CODE_HEADER="${CMAKE_CURRENT_SOURCE_DIR}/generated_code.h"
    KERNEL_FOLDER="${CMAKE_CURRENT_BINARY_DIR}/kernels")

# With CUDA_HOME set to this folder, the runner compiles a user's kernel for the stand-ins.
set(nvcc_command ${CMAKE_CXX_COMPILER} -std=c++20 -O0 -w -pipe -fPIC -shared -Wl,-z,defs
    -I${PROJECT_SOURCE_DIR} -I${CMAKE_CURRENT_SOURCE_DIR}/include -include tests/emulation/users_code.h
    -L${CMAKE_CURRENT_BINARY_DIR} -lks_stand_ins)
foreach(folder ${CUDAToolkit_INCLUDE_DIRS})
    list(APPEND nvcc_command -isystem ${folder})
endforeach()
if(KERNELSCOPE_SANITIZERS)
    list(APPEND nvcc_command -fno-sanitize-recover=all -fsanitize=${KERNELSCOPE_SANITIZERS})
endif()
list(JOIN nvcc_command "' '" nvcc_command)
set(nvcc_command "'${nvcc_command}'")
configure_file(nvcc.in toolkit/bin/nvcc @ONLY FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)

# The back end opens this by name, and finds it because it is loaded already.
add_library(ks_nvml_stand_in SHARED nvml.cpp)
set_target_properties(ks_nvml_stand_in PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1)
target_link_libraries(ks_nvml_stand_in PUBLIC ks_stand_ins)
target_link_options(ks_nvml_stand_in INTERFACE LINKER:--no-as-needed)

function(compile_for_cpu)
    set_source_files_properties(${ARGN} PROPERTIES LANGUAGE CXX COMPILE_OPTIONS
        "-include;${CMAKE_CURRENT_SOURCE_DIR}/device_code.h;-Wno-unknown-pragmas;-fno-strict-aliasing")
endfunction()

get_target_property(kernel_sources ks_kernels SOURCES)
list(TRANSFORM kernel_sources PREPEND ${PROJECT_SOURCE_DIR}/cuda/)
compile_for_cpu(${kernel_sources})
add_library(ks_emulated_kernels STATIC ${kernel_sources})
target_link_libraries(ks_emulated_kernels PUBLIC ks_recipe ks_nvml_stand_in)

add_library(ks_emulated OBJECT ${PROJECT_SOURCE_DIR}/cuda/device/cuda_backend.cpp)
target_link_libraries(ks_emulated PUBLIC ks_device ks_emulated_kernels)

# A module for the real runner to load. Sources given here take the place of the originals,
# because the linker then has no reason to take those from the static libraries.
function(add_emulated_module name)
    add_library(${name} MODULE ${ARGN})
    target_link_libraries(${name} PRIVATE ks_emulated)
    set_target_properties(${name} PROPERTIES PREFIX "")
    add_dependencies(test_helpers ${name})
endfunction()

# Further arguments name the files that are compiled in one unit with `file`, and go with it.
function(add_planted_bug name file correct wrong)
    set(original ${PROJECT_SOURCE_DIR}/cuda/${file})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${original})
    file(READ ${original} source)
    string(FIND "${source}" "${correct}" position)
    if(position EQUAL -1)
        message(FATAL_ERROR "Cannot plant ${name}: ${file} no longer has '${correct}'")
    endif()
    string(REPLACE "${correct}" "${wrong}" source "${source}")
    foreach(neighbour ${ARGN})
        string(PREPEND source "#include \"cuda/${neighbour}\"\n")
    endforeach()
    get_filename_component(extension ${file} LAST_EXT)
    set(mutant ${CMAKE_CURRENT_BINARY_DIR}/${name}${extension})
    file(CONFIGURE OUTPUT ${mutant} CONTENT "${source}" @ONLY)
    if(extension STREQUAL .cu)
        compile_for_cpu(${mutant})
    endif()
    add_emulated_module(${name} ${mutant})
endfunction()

add_emulated_module(emulated)
add_planted_bug(planted-index kernels/pool.cu "nearest(2 * x - 1)" "nearest(2 * x - 2)")
add_planted_bug(planted-transposition device/cublas/blas.cpp
    "CUBLAS_OP_T : CUBLAS_OP_N" "CUBLAS_OP_N : CUBLAS_OP_T")
add_planted_bug(planted-race kernels/attention.cu "__syncthreads(); // The tiles are now fully loaded." "")
add_planted_bug(planted-gap kernels/generator/generator.cpp
    "live.empty() ? \"true\" : live," "live.empty() ? \"true\" : live, \" && row > 0\","
    kernels/generator/expressions.cpp)
add_planted_bug(planted-flip device/cudnn/convolution_plan.cpp CUDNN_CROSS_CORRELATION CUDNN_CONVOLUTION)
target_compile_options(ks_stand_ins PRIVATE -Wno-deprecated-declarations)
