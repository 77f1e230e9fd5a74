# What is installed. Each component is a whole package: `explorer` has the runner too.

set(KERNELSCOPE_MAINTAINER "KernelScope developers <kernelscope@example.org>" CACHE STRING
    "The Debian packages' maintainer. The default address is a placeholder")
find_package(Git QUIET)
execute_process(COMMAND ${GIT_EXECUTABLE} -C ${PROJECT_SOURCE_DIR} log -1 --format=%ct
    OUTPUT_VARIABLE committed OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(committed AND NOT DEFINED ENV{SOURCE_DATE_EPOCH})
    set(ENV{SOURCE_DATE_EPOCH} ${committed})
endif()
string(TIMESTAMP release_day "%Y-%m-%d" UTC)
string(TIMESTAMP release_time "%a, %d %b %Y %H:%M:%S +0000" UTC)

# Fills in a template and packs it as Debian wants, with no name or time in the header.
function(install_packed template destination name component)
    set(file ${CMAKE_CURRENT_BINARY_DIR}/${component}/${name})
    configure_file(${template} ${file} @ONLY)
    execute_process(COMMAND gzip -9nkf ${file} COMMAND_ERROR_IS_FATAL ANY)
    install(FILES ${file}.gz DESTINATION ${destination} COMPONENT ${component})
endfunction()

function(install_runner component package)
    install(TARGETS kernelscope-runner DESTINATION bin COMPONENT ${component})
    # Always `lib`: the runner looks there.
    if(TARGET kernelscope-cuda)
        install(TARGETS kernelscope-cuda DESTINATION lib/kernelscope COMPONENT ${component})
    endif()
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/cuda/torch/ DESTINATION lib/kernelscope/python
        COMPONENT ${component} FILES_MATCHING PATTERN *.py PATTERN __pycache__ EXCLUDE)
    install(FILES debian/copyright DESTINATION share/doc/${package} COMPONENT ${component})
    install_packed(debian/changelog.in share/doc/${package} changelog ${component})
    install_packed(kernelscope-runner.1.in share/man/man1 kernelscope-runner.1 ${component})
endfunction()

install_runner(runner kernelscope-runner)

if(KERNELSCOPE_EXPLORER)
    install_runner(explorer kernelscope)
    set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME explorer)
    install(TARGETS kernelscope DESTINATION bin)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION share/doc/kernelscope)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/kernelscope)
    install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME kernelscope)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/kernelscope.svg
        DESTINATION share/icons/hicolor/scalable/apps RENAME ${KERNELSCOPE_ID}.svg)
    install(FILES desktop/mime.xml DESTINATION share/mime/packages RENAME ${KERNELSCOPE_ID}.xml)
    configure_file(desktop/entry.desktop.in ${KERNELSCOPE_ID}.desktop @ONLY)
    configure_file(desktop/metainfo.xml.in ${KERNELSCOPE_ID}.metainfo.xml @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${KERNELSCOPE_ID}.desktop
        DESTINATION share/applications)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${KERNELSCOPE_ID}.metainfo.xml
        DESTINATION share/metainfo)

    find_package(Python3 REQUIRED)
    add_custom_command(OUTPUT kernelscope.1.gz DEPENDS kernelscope man_page.py
        COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/man_page.py
        $<TARGET_FILE:kernelscope> ${release_day} kernelscope.1.gz)
    add_custom_target(man_page ALL DEPENDS kernelscope.1.gz)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/kernelscope.1.gz DESTINATION share/man/man1)
endif()

include(Packages)
