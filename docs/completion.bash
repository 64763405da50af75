# Bash completion for memory and neuchre. Bash passes the command, the word
# being completed, and the word before it.
_card_games() {
    local own levels words
    if [[ ${1##*/} == neuchre ]]; then
        own="--rules --rounds --trump --lead"
        levels="random steady expert"
    else
        own="--p3 --p4 --name3 --name4 --solo --ranks --pairs --cards
            --shuffles --peek --faces --daily --review
            --check --header --no-header --columns --rows"
        levels="gentle easy medium hard recall master"
    fi
    case $3 in
    --p1 | --p2) words="human $levels" ;;
    --p3 | --p4) words="human ${levels% master} none" ;;
    --pairs) words="2 4 6 8 10 12" ;;
    --cards) words="letters sums" ;;
    --faces) words="cards pictures" ;;
    --pace) words="slow normal fast key" ;;
    --seed) words=random ;;
    --rules) words="course euchre" ;;
    --trump) words="call random" ;;
    --lead) words="computer winner" ;;
    --name[1-4] | --ranks | --shuffles | --rounds | --simulate) words= ;;
    --columns | --rows) words= ;;
    *) words="$own --p1 --p2 --name1 --name2 --seed --simulate --play --save
        --resume --ascii --pace --spoken --stats --help --version" ;;
    esac
    COMPREPLY=()
    if [[ $3 == --save || $3 == --resume || $3 == --review ]] && [[ $2 != -* ]]; then
        return # with no matches, bash offers file names
    fi
    # shellcheck disable=SC2207 # the words hold no blanks; macOS has no mapfile
    COMPREPLY=($(compgen -W "$words" -- "$2"))
    if [[ $3 == --cards ]]; then # a list may also be a file
        compopt -o filenames 2> /dev/null
        while IFS= read -r words; do
            COMPREPLY+=("$words")
        done < <(compgen -f -- "$2")
    fi
}
complete -o default -F _card_games memory neuchre
