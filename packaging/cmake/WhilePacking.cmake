# CPack reads this once for each kind of package.

if(CPACK_GENERATOR STREQUAL DEB)
    set(SHLIBDEPS_EXECUTABLE ${CMAKE_CURRENT_LIST_DIR}/../debian/shlibdeps)
else()
    set(CPACK_COMPONENT_INCLUDE_TOPLEVEL_DIRECTORY ON)
endif()
