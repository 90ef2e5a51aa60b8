/**
 * Runs a script in a card and then gives the terminal to the card's own command. It is a shell script rather than
 * host code so that it carries on when the host dies, and it tells the host each step through OSC 7501.
 *
 * Arguments: setup|run|teardown, the script, a private folder, and the command. The folder's `approved` holds the
 * content that may run; a teardown, which has no terminal, runs only that.
 */
export const SCRIPT_RUNNER = String.raw`#!/bin/sh
name=$1 script=$2 folder=$3
shift 3
step() { printf '\033]7501;app=belay:state=%s\007' "$1"; }

# Without a BOM and CRLF, which a shell would take for parts of words.
plain() { LC_ALL=C sed -e "1s/^$(printf '\357\273\277')//" -e "s/$(printf '\r')\$//" "$script"; }

interpreter() {
  first=$(plain | head -n 1 | tr -d '\r')
  case $first in '#!'*) echo "$first" | cut -c 3- ;; *) echo 'sh -e' ;; esac
}

# The file itself is run, so that it can find its neighbours. It needs no executable bit.
run() {
  if [ "$(plain)" != "$(cat "$script")" ]; then
    case " $(interpreter) " in *[/\ ]sh\ * | *[/\ ][bd]ash\ * | *[/\ ][kz]sh\ *) exec $(interpreter) -c "$(plain)" "$script" ;; esac
  fi
  exec $(interpreter) "$script"
}

approved() {
  while ! cmp -s "$script" "$folder/approved"; do
    [ "$name" != teardown ] && cp "$script" "$folder/shown" || return 1
    printf '\033[1m%s is new or has changed:\033[0m\n\n' "$script"
    # Control characters could hide a line from the reader.
    LC_ALL=C tr -c '[:print:]\n\t\200-\377' '?' <"$folder/shown"
    printf '\n\033[1mRun it? Type y or n, then Enter:\033[0m '
    step approval
    read -r answer || return 1
    case $answer in [yY]*) cp "$folder/shown" "$folder/approved" ;; [nN]*) return 1 ;; esac
  done
}

if [ "$name" != setup ]; then
  approved || exit 1
  [ "$name" = teardown ] || step finished
  run
fi

# Ctrl+C ends the script, and not the card.
trap : INT
while approved; do
  step running
  printf '\033[2mRunning the setup script\033[0m\n'
  (cd "$BELAY_CHECKOUT" && run) && break
  printf '\n\033[1mThe setup script failed with status %s.\033[0m\n' "$?"
  answer=
  until [ "$answer" = r ] || [ "$answer" = c ]; do
    printf 'Type r to retry or c to continue without it, then Enter: '
    step failed
    read -r answer || exit 1
  done
  [ "$answer" = c ] && break
done

# Its output goes up into the history, where no plugin can take it for the agent's.
rows=$(stty size | cut -d ' ' -f 1)
while [ "$((rows -= 1))" -ge 0 ]; do echo; done
printf '\033[0m\033[H\033[J'
step finished
exec "$@"
`;
