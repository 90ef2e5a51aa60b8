import { oneLine } from '../base';
import { quoteFor, splitLine } from './bash-words';
import type { Candidate } from './candidates';

/** What a shell's script asks about. */
interface Question {
  /** Those after the program's name. The last is the one being typed. */
  words: string[];
  /** One line of the answer for each candidate that the shell is to consider. */
  format: (candidates: Candidate[]) => string[];
}

interface Shell {
  /** It knows no command, so it outlasts upgrades. The first line of the answer to it names the kind of paths. */
  script: string;
  read: (args: readonly string[]) => Question;
}

const bash: Shell = {
  script: `_belay() {
  local paths line
  COMPREPLY=()
  {
    read -r paths
    while IFS= read -r line; do COMPREPLY+=("$line"); done
  } < <(command belay __complete bash -- "\${COMP_LINE:0:COMP_POINT}" "$2" 2>/dev/null)
  case $paths in
    files) compopt -o default 2>/dev/null ;;
    folders) compopt -o dirnames 2>/dev/null ;;
  esac
  return 0
}
complete -F _belay belay`,

  read([line = '', replaced = '']) {
    const { words, quote } = splitLine(line);
    const current = words.at(-1) ?? '';
    // bash replaces only what follows an open quote, or the last `=` or `:`.
    const kept = splitLine(line.slice(0, line.length - replaced.length)).words.at(-1) ?? '';
    return {
      words: words.slice(1),
      format: (candidates) =>
        candidates.flatMap(({ word }) => (word.startsWith(current) ? quoteFor(word.slice(kept.length), quote) : [])),
    };
  },
};

const zsh: Shell = {
  script: `#compdef belay
_belay() {
  local -a lines candidates
  lines=("\${(@f)$(command belay __complete zsh -- "\${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
  candidates=("\${(@)lines[2,-1]}")
  (( $#candidates )) && _describe belay candidates && return
  compset -P '--[^=]#='
  case $lines[1] in
    files) _files ;;
    folders) _files -/ ;;
    *) return 1 ;;
  esac
}
if [[ $funcstack[1] == _belay ]]; then _belay "$@"; else compdef _belay belay; fi`,

  read(words) {
    const entry = ({ word, note }: Candidate) => word.replace(/[\\:]/g, '\\$&') + (note ? `:${oneLine(note)}` : '');
    return { words: [...words], format: (candidates) => candidates.map(entry) };
  },
};

const fish: Shell = {
  script: `function __belay_complete
    set -l words (commandline -opc)
    set -l current (commandline -ct)
    set -l lines (command belay __complete fish -- $words[2..] "$current" 2>/dev/null)
    string join -- \\n $lines[2..]
    switch "$lines[1]"
        case files
            # A command with no completions of its own gets files.
            complete -C "__belay_files $current"
        case folders
            __fish_complete_directories "$current" ''
    end
end
complete -c belay -e
complete -c belay -f -a '(__belay_complete)'`,

  read: (words) => ({
    words: [...words],
    format: (candidates) => candidates.map(({ word, note = '' }) => `${word}\t${oneLine(note)}`),
  }),
};

export const SHELLS = { bash, zsh, fish };
