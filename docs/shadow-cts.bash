# shellcheck shell=bash
# Completes options and their values from --help, and case names one part at a time from --list.
_shadow_cts() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]}
  local help value='' choices=''
  help=$("$program" --help)
  [[ $before != = ]] || before=${COMP_WORDS[COMP_CWORD - 2]}
  [[ $word != = ]] || word=
  [[ ! $before =~ ^--[a-z-]+$ ]] || value=$(sed -n "s/^  $before \([^ ][^ ]*\).*/\1/p" <<<"$help")

  if [[ $value =~ ^(FILE|PATH|DIR) || $word == */* ]]; then
    compopt -o default 2>/dev/null || true
  elif [[ $value == *'|'* ]]; then
    choices=${value//|/ }
  elif [[ -z $value && $word == -* ]]; then
    choices=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<<"$help")
  elif [[ $value =~ ^(NAMES?|PATTERN)?$ ]]; then
    local dots=${word//[^.]/}
    choices=$("$program" --list | sed -E "s/^(([^.]*\.){$((${#dots} + 1))}).*/\1/" | sort -u)
    [[ $(compgen -W "$choices" -- "$word") ]] || compopt -o default 2>/dev/null || true
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  [[ ${COMPREPLY[0]:-} != *. ]] || compopt -o nospace 2>/dev/null || true
}
complete -F _shadow_cts shadow-cts
