# bash completion for carom. It asks carom itself for the options, reports and scenes.

# A word as it was typed, less its quotes and backslashes. A quote may still be open.
_carom_unquote() {
    local rest=$1 plain='' quote='' next
    while [[ $rest ]]; do
        next=${rest:0:1} rest=${rest:1}
        if [[ $next == "$quote" ]]; then
            quote=
        elif [[ ! $quote && $next == [\"\'] ]]; then
            quote=$next
        elif [[ $next == \\ && $quote != \' ]]; then
            plain+=${rest:0:1} rest=${rest:1}
        else
            plain+=$next
        fi
    done
    printf %s "$plain"
}

# A path with a leading ~, ~user or $VARIABLE expanded. The pattern lets nothing else reach eval.
_carom_expand() {
    local start='^(~[[:alnum:]._-]*|\$[[:alpha:]_][[:alnum:]_]*)(/.*)$' folder='' rest=$1
    if [[ $1 =~ $start ]]; then
        rest=${BASH_REMATCH[2]}
        eval "folder=${BASH_REMATCH[1]}"
    fi
    printf %s "$folder$rest"
}

# The files whose names start with $1.
_carom_files() (
    shopt -u failglob
    shopt -s nullglob
    start=$(_carom_expand "$1")
    for file in "$start"*; do
        printf '%s\n' "$1${file#"$start"}"
    done
)

_carom() {
    local before=${COMP_WORDS[COMP_CWORD - 1]} carom word choices
    carom=$(_carom_expand "$(_carom_unquote "${COMP_WORDS[0]}")")
    word=$(_carom_unquote "${COMP_WORDS[COMP_CWORD]}")
    # bash splits --report=summary into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $before in
    -r | --report) choices=$("$carom" --help | sed -n 's/^ \{13\}\([a-z]*\) .*/\1/p') ;;
    --glyphs) choices=$'auto\nquad\nhalf\nascii\npixels' ;;
    --arrows) choices=$'none\nvelocity\nmomentum\nforces' ;;
    --along) choices=$'x\ny' ;;
    --color) choices=$'auto\nnever' ;;
    --theme) choices=$'dark\nlight\nterminal' ;;
    -o | --output | --checkpoint | --data) choices=$(_carom_files "$word") ;;
    -[egnst] | --restitution | --gravity | --seed | --count | --set | --ball | --speed | --fps | \
        --until | --from | --every | --size | --pixels | --checkpoint-every | --show | --stop | \
        --solve | --for | --fit | --plot | --against | --of | --bins | --vary | --repeat | --jobs) choices= ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$carom" --help | grep -o -e '--[a-z][a-z-]*')
        else
            choices=$("$carom" --list | cut -d ' ' -f 1 && _carom_files "$word")
        fi
        ;;
    esac
    COMPREPLY=()
    # File names are compared, not given to compgen -W, which would expand them.
    local choice
    while IFS= read -r choice; do
        [[ $choice && $choice == "$word"* ]] && COMPREPLY+=("$choice")
    done <<<"$choices"
    return 0
}
complete -o filenames -F _carom carom
