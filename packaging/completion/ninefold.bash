# Bash completion for ninefold.

_ninefold() {
    local current=${COMP_WORDS[COMP_CWORD]} words

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --per-page) words="1 2 4 6" ;;
    --qr) words="link digits" ;;
    --size) words="4 6 9 12 16" ;;
    --rules) words="killer jigsaw diagonal windoku thermo arrow kropki xv whispers renban sandwich anti-knight" ;;
    --format) words="svg png" ;;
    --paper) words="a4 letter" ;;
    *)
        # With no words, bash offers file names.
        [[ $current == -* ]] &&
            words="--print-to --per-page --solutions --paper --title --no-qr --qr --large-print
                --name-line --progress --pages --copies --booklet --size --rules --seed
                --pictures-to --format --scan --help --version"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -F _ninefold ninefold
