# The commands and options come from the program's own help, so they cannot fall behind it.
_astragal_cli() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} offers=
    if ((COMP_CWORD == 1)); then
        offers="$(LC_ALL=C "$1" --help | sed -n '/^Subcommands:/,/^$/s/^  \([a-z]*\).*/\1/p') --help --version"
    elif [[ $word == -* ]]; then
        offers=$(LC_ALL=C "$1" "$command" --help | sed -n 's/^  \(-h,\)\?\(--[a-z]*\).*/\2/p')
    elif [[ $3 == --dialect || $3 == --roles ]]; then
        offers=$(LC_ALL=C "$1" "$command" --help | sed -n "s/^  $3 [^{]*{\(.*\)}.*/\1/p")
    elif [[ $3 == --game ]]; then
        offers=$("$1" games 2>/dev/null | sed 's/ .*(--game \(.*\))$/ \1/; t; s/ .*//' | grep -x '[[:alnum:]_., -]*')
    elif [[ $command == games ]]; then
        offers=$("$1" games 2>/dev/null | cut -d' ' -f1 | grep -x '[[:alnum:]_-]*')
    fi
    mapfile -t COMPREPLY < <(compgen -W "${offers//,/ }" -- "$word")
}
complete -o default -F _astragal_cli astragal-cli
