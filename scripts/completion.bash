# Bash completion for arithfuzz. It reads commands, options and their values from --help.
# shellcheck shell=bash

# Prints the words that may follow; nothing where that is a file.
_arithfuzz_words() {
  local program=$1 command=${COMP_WORDS[1]} current=$2 previous=$3 folder=reports i
  if ((COMP_CWORD == 1)); then
    "$program" --help | sed -n 's/^  \([a-z]\+\) .*/\1/p'
    echo --help --version
    return
  fi
  for ((i = 2; i < COMP_CWORD; i++)); do
    case ${COMP_WORDS[i]} in
    --)
      ((i + 1 < COMP_CWORD)) || compgen -c -- "$current"
      return
      ;;
    --out | -o) folder=${COMP_WORDS[i + 1]} ;;
    esac
  done
  if [[ $current == -* ]]; then
    "$program" "$command" --help | sed -n 's/^  \(-., \)\?\(--[a-z-]\+\).*/\2/p'
  elif [[ $previous == --* ]]; then
    # Values are listed as "--name a|b", or as "--name N  a, b or c".
    "$program" "$command" --help | sed -n -e "s/^  $previous \([a-z|-]\+\)\$/\1/p" \
      -e "s/^  $previous [A-Z] \+\(\([a-z]\+, \)\+[a-z]\+\) or \([a-z]\+\)\$/\1 \3/p" | tr '|,' '  '
  elif [[ $command == mark && $COMP_CWORD == 3 ]]; then
    echo new known ignored fixed regressed
  elif [[ $command =~ ^(show|mark|recheck|bisect)$ && $previous != -* ]]; then
    ls "$folder/findings"
  fi
}

_arithfuzz() {
  local words
  words=$(_arithfuzz_words "${1/#\~/$HOME}" "$2" "$3" 2>/dev/null)
  mapfile -t COMPREPLY < <(for word in $words; do [[ $word != "$2"* ]] || echo "$word"; done)
}

complete -o default -F _arithfuzz arithfuzz
