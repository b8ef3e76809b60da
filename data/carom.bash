# bash completion for carom. It asks carom itself for the options, reports and scenes.
_carom() {
    local carom=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
    local choices
    # bash splits --report=summary into three words.
    if [[ $word == = ]]; then
        word=
    elif [[ $before == = ]]; then
        before=${COMP_WORDS[COMP_CWORD - 2]}
    fi
    case $before in
    -r | --report) choices=$("$carom" --help | sed -n 's/^ \{13\}\([a-z]*\) .*/\1/p') ;;
    --glyphs) choices=$'auto\nquad\nhalf\nascii' ;;
    --color) choices=$'auto\nnever' ;;
    -o | --output) choices=$(compgen -f -- "$word") ;;
    -[egnst] | --restitution | --gravity | --seed | --count | --set | --ball | --speed | --fps | \
        --until | --from | --every | --size) choices= ;;
    *)
        if [[ $word == -* ]]; then
            choices=$("$carom" --help | grep -o -e '--[a-z][a-z-]*')
        else
            choices=$("$carom" --list | cut -d ' ' -f 1 && compgen -f -- "$word")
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
