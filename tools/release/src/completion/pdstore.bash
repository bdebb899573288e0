# Completion of pdstore's commands and options. Source this file in bash, or in zsh after compinit.
# It reads them from the program's own help, so it never falls behind.

_pdstore() {
  local program=${COMP_WORDS[0]/#\~/$HOME} command=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]}
  local previous=${COMP_WORDS[COMP_CWORD - 1]} choices
  if [[ $COMP_CWORD -eq 1 ]]; then
    choices=$("$program" --help 2>/dev/null | sed -n 's/^  \([a-z][a-z]*\) .*/\1/p')
  elif [[ $word == -* ]]; then
    choices=$("$program" help "$command" 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  elif [[ $previous == --format && $command == query ]]; then
    choices='table csv tsv json jsonl markdown'
  fi
  # shellcheck disable=SC2207
  COMPREPLY=($(compgen -W "${choices:-}" -- "$word"))
}

if [[ -n ${ZSH_VERSION:-} ]]; then autoload -U +X bashcompinit && bashcompinit; fi
complete -o default -F _pdstore pdstore
