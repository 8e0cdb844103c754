# Bash completion for ninefold.

_ninefold() {
    local current=${COMP_WORDS[COMP_CWORD]} words

    case ${COMP_WORDS[COMP_CWORD - 1]} in
    --per-page) words="1 2 4 6" ;;
    --qr) words="link digits" ;;
    --paper) words="a4 letter" ;;
    *)
        # With no words, bash offers file names.
        [[ $current == -* ]] &&
            words="--print-to --per-page --solutions --paper --title --no-qr --qr --large-print
                --progress --pages --copies --booklet --seed --help --version"
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "${words-}" -- "$current")
}

complete -o default -F _ninefold ninefold
