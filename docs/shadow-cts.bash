# shellcheck shell=bash
# Completes options from --help, and case names one part at a time from --list.
_shadow_cts() {
  local program=${COMP_WORDS[0]} word=${COMP_WORDS[COMP_CWORD]} choices
  case ${COMP_WORDS[COMP_CWORD - 1]} in
    --caselist | --scene | --skips | --flakes | --baseline | --write-baseline | --golden | --write-golden | \
      --out | --junit | --html | --egl-library | --deqp-*-file*)
      compopt -o default 2>/dev/null
      COMPREPLY=()
      return
      ;;
    --jobs | --timeout | --shard | --device | --expect-renderer)
      COMPREPLY=()
      return
      ;;
  esac
  if [[ $word == */* ]]; then # a scene file
    compopt -o default 2>/dev/null
    COMPREPLY=()
    return
  elif [[ $word == -* ]]; then
    choices=$("$program" --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
  else
    local dots=${word//[^.]/}
    choices=$("$program" --list | sed -E "s/^(([^.]*\.){$((${#dots} + 1))}).*/\1/" | sort -u)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
  [[ ${COMPREPLY[0]:-} != *. ]] || compopt -o nospace 2>/dev/null || true
}
complete -F _shadow_cts shadow-cts
