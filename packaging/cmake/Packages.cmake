# A .deb and a tarball of each component.

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME kernelscope)
set(CPACK_PACKAGE_CONTACT ${KERNELSCOPE_MAINTAINER})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME kernelscope-${PROJECT_VERSION})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "explore and re-measure published GPU kernel timings")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/cmake/WhilePacking.cmake)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_ARCHIVE_COMPONENT_INSTALL ON)
set(platform linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_ARCHIVE_EXPLORER_FILE_NAME kernelscope-${PROJECT_VERSION}-${platform})
set(CPACK_ARCHIVE_RUNNER_FILE_NAME kernelscope-runner-${PROJECT_VERSION}-${platform})

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

set(CPACK_DEBIAN_EXPLORER_PACKAGE_NAME kernelscope)
set(CPACK_DEBIAN_EXPLORER_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, bubblewrap")
set(CPACK_DEBIAN_EXPLORER_PACKAGE_RECOMMENDS
    "ca-certificates, fonts-inter, python3-venv, qt6-translations-l10n")
if(KERNELSCOPE_HAS_CUDA)
    # NVRTC, by its names in Debian's archive and in NVIDIA's.
    set(nvrtc "libnvrtc${CUDAToolkit_VERSION_MAJOR} | \
cuda-nvrtc-${CUDAToolkit_VERSION_MAJOR}-${CUDAToolkit_VERSION_MINOR}")
    string(APPEND CPACK_DEBIAN_EXPLORER_PACKAGE_RECOMMENDS ", ${nvrtc}")
    set(CPACK_DEBIAN_RUNNER_PACKAGE_RECOMMENDS "${nvrtc}")
endif()
set(CPACK_DEBIAN_EXPLORER_PACKAGE_SUGGESTS "fonts-wqy-microhei, openssh-client, qt6-wayland")
foreach(relation PROVIDES CONFLICTS REPLACES)
    set(CPACK_DEBIAN_EXPLORER_PACKAGE_${relation} kernelscope-runner)
endforeach()
set(CPACK_DEBIAN_EXPLORER_DESCRIPTION
"KernelScope opens KernelIndex records and the results of KernelBench, NVBench
and other benchmarks. It verifies, ranks, compares and charts the runs, and
re-measures a workload on a GPU. Only that needs NVIDIA's driver, NVRTC, cuBLAS
and cuDNN, which are found at run time.")

set(CPACK_DEBIAN_RUNNER_PACKAGE_NAME kernelscope-runner)
set(CPACK_DEBIAN_RUNNER_PACKAGE_DEPENDS bubblewrap)
set(CPACK_DEBIAN_RUNNER_DESCRIPTION
"This is only the program that measures, for GPU servers. It needs no Qt.
KernelScope starts it there through ssh or Slurm.")

include(CPack)
