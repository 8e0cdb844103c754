# Bash completion for ninefold-cli. Commands, options and technique ids come from its own help.

_ninefold_cli() {
    local program=${COMP_WORDS[0]/#\~/$HOME} command=${COMP_WORDS[1]}
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words

    if ((COMP_CWORD == 1)); then
        words="$("$program" --help | sed -n 's/^  \([^ ]*\) .*/\1/p') --help --version"
    else
        case $previous in
        --engine) words="fast ilp" ;;
        --level) words="easy medium hard expert master extreme" ;;
        --rules)
            words="diagonal windoku anti-knight"
            if [[ $command == generate ]]; then
                words+=" killer jigsaw thermo arrow kropki xv whispers renban sandwich"
            else
                words+=" anti-king non-consecutive disjoint-groups"
            fi
            ;;
        --size) words="4 6 9 12 16" ;;
        --symmetry) words="none rotational mirror diagonal" ;;
        --to) words="line grid candidates sdk ss csv table json library opensudoku link fpuzzles lp" ;;
        --technique)
            words=$("$program" hint --help | sed -n '/^Techniques/,/^$/{s/.*://;s/[,.]//g;p;}')
            ;;
        *)
            # With no words, bash offers file names.
            [[ $current == -* ]] &&
                words=$("$program" "$command" --help 2>/dev/null |
                    sed -n 's/^  \(-h, \)\{0,1\}\(--[a-z-]*\).*/\2/p')
            ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -F _ninefold_cli ninefold-cli
