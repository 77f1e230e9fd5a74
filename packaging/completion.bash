# Bash completion for kernelscope. Commands and options come from the program's own help.
# shellcheck shell=bash

_kernelscope() {
    local word=$2 before=$3 command=() commands words=
    commands=$("$1" --help 2>/dev/null | sed -nE 's/^  ([a-z]+)  .*/\1/p')
    if ((COMP_CWORD > 1)) && grep -qxF -- "${COMP_WORDS[1]}" <<<"$commands"; then
        command=("${COMP_WORDS[1]}")
    fi
    case $before in
    --format) words='table json csv markdown' ;;
    --schedule) words='unfused fused' ;;
    --engine) words=$("$1" rerun --help | sed -nE 's/.*--engine <(.*)>.*/\1/p' | tr '|' ' ') ;;
    --cache) words='cold warm' ;;
    --timer) words='events cupti graph wall' ;;
    --tf32) words='default on off' ;;
    --device) words='cuda cpu' ;;
    --target) words=$("$1" targets --format csv 2>/dev/null | sed -n '2,$s/,.*//p') ;;
    fetch) words='kernelindex kernelbench problems python' ;;
    --for) words='cuda13 cuda12 rocm' ;;
    --code) words='reported reference' ;;
    --against) words='next previous reference' ;;
    --source) words='kernelbench gpumode-kernelbot flashinfer-bench sol-execbench' ;;
    targets) words='set remove' ;;
    *) ((COMP_CWORD > 1)) || words=$commands ;;
    esac
    case "${command[*]} $before" in
    'inspect --code') words='sass ptx' ;;
    'inspect --against') words= ;;
    esac
    if [[ $word == -* ]]; then
        words=$("$1" "${command[@]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z0-9-]+).*/\2/p')
    fi
    # Not compgen -W, which would expand what a settings file calls a target.
    local each
    COMPREPLY=()
    while read -r each; do
        [[ -z $each || $each != "$word"* ]] || COMPREPLY+=("$each")
    done <<<"${words// /$'\n'}"
}

complete -o default -F _kernelscope kernelscope
